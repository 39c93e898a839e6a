package game

import (
	"hash/fnv"
	"math/rand/v2"
	"strconv"
	"strings"

	"github.com/ninesquares/ninesquares/engine/treasure"
)

// An ID names one game or one player, in every tab and on every device.
type ID string

// NewID returns an ID of 48 random bits.
func NewID(random *rand.Rand) ID { return shortID(random.Uint64()) }

// DerivedID returns the ID that every device works out from a text. IDs are stored, so it can never change.
func DerivedID(from string) ID {
	hash := fnv.New64a()
	hash.Write([]byte(from))
	sum := hash.Sum64()
	return shortID(sum ^ sum<<32) // FNV's last bytes reach only its low bits.
}

func shortID(bits uint64) ID { return ID(strconv.FormatUint(bits>>16, 36)) }

// LongestWord is the length of the longest text that IsWord accepts.
const LongestWord = 32

// IsWord reports whether text is a few lower-case letters and digits, and so safe in a key or a link.
func IsWord(text string) bool {
	return text != "" && len(text) <= LongestWord && strings.Trim(text, "abcdefghijklmnopqrstuvwxyz0123456789") == ""
}

// MapID returns the ID of the first attempt at a map, which is the same on every device.
func MapID(mode treasure.Mode, seed uint32) ID {
	return ID(mode) + "-" + ID(strconv.FormatUint(uint64(seed), 10))
}

// DayID returns an ID that is just a date.
func DayID(date treasure.Date) ID { return ID(strconv.Itoa(int(date))) }

// Day returns the date in a DayID, or in the MapID of a daily map.
func (id ID) Day() (date treasure.Date, valid bool) {
	number, err := strconv.Atoi(string(id[strings.LastIndexByte(string(id), '-')+1:]))
	return treasure.Date(number), err == nil
}
