package browser

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// Layers gives each thing that lies over a page, such as a dialog, an entry in the browser's history, so that
// Back closes it. An entry's state is how many layers it stands for.
//
// A layer that is closed in another way leaves its entry behind, for the next layer to use or for Back to pass over.
// To take it out would be a navigation of its own, which could overtake the player's next one.
type Layers struct {
	// path and depth are those of the present entry.
	path  string
	depth int
}

func history() app.Value { return app.Window().Get("history") }

// read takes in the present entry, and reports whether layers have been counted in it. In a link's new entry they have not.
func (l *Layers) read() (counted bool) {
	l.path, l.depth = app.Window().Get("location").Get("pathname").String(), 0
	state := history().Get("state")
	if counted = state.Type() == app.TypeNumber; counted {
		l.depth = state.Int()
	}
	return counted
}

// Keep makes sure of an entry for each layer that is open on the page at path. If there are enough, it calls no browser API.
func (l *Layers) Keep(path string, open int) {
	if path != l.path {
		l.read()
	}
	// Safari throws if a page adds entries too quickly, and Back then leaves it as it would any other.
	for ; l.depth < open; l.depth++ {
		_ = try(func() {
			history().Call("replaceState", l.depth, "")
			history().Call("pushState", l.depth+1, "")
		})
	}
}

// OnBack closes layers as the player goes back through their entries. open returns a way to close each, the top one last.
func (l *Layers) OnBack(dispatch Dispatch, open func() []func()) {
	app.Window().Call("addEventListener", "popstate", callback(func(app.Value) {
		dispatch(func() {
			left := *l
			if !l.read() || l.path != left.path || l.depth >= left.depth {
				return
			}
			closers := open()
			if len(closers) <= l.depth {
				history().Call("go", len(closers)-l.depth-1)
			}
			for top := len(closers) - 1; top >= l.depth; top-- {
				closers[top]()
			}
		})
	}))
}
