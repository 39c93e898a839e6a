package save

import (
	"bytes"
	"encoding/binary"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/ninesquares/ninesquares/app/internal/words"
)

// toUTF8 returns the text of a JSON file that an editor may have saved as UTF-16, or with a byte-order mark.
func toUTF8(file []byte) ([]byte, error) {
	// JSON starts with an ASCII character, so a zero byte gives the order away.
	switch {
	case len(file) < 2:
	case file[0] == 0xff && file[1] == 0xfe, file[0] != 0 && file[1] == 0:
		file = fromUTF16(file, binary.LittleEndian)
	case file[0] == 0xfe && file[1] == 0xff, file[0] == 0:
		file = fromUTF16(file, binary.BigEndian)
	}
	if !utf8.Valid(file) {
		return nil, words.Error{Key: "error.backup.notText"}
	}
	return bytes.TrimPrefix(file, []byte("\ufeff")), nil
}

func fromUTF16(file []byte, order binary.ByteOrder) []byte {
	units := make([]uint16, len(file)/2)
	for i := range units {
		units[i] = order.Uint16(file[2*i:])
	}
	return []byte(string(utf16.Decode(units)))
}
