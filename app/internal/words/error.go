package words

// An Error is a failure that a player may read. It is worded only when shown.
// It holds a map, so compare it with errors.Is and never with ==.
type Error struct {
	Key  Key
	Args Args
}

func (e Error) Error() string { return Say(e.Key, e.Args) }

// Is reports whether target is an Error with the same key, whatever its arguments.
func (e Error) Is(target error) bool {
	other, ok := target.(Error)
	return ok && other.Key == e.Key
}
