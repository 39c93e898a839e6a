package save

import (
	"reflect"
	"strconv"
	"strings"
	"unicode/utf8"
)

// This file keeps encoding/json out of an ordinary start, where the browser's compiling it
// would cost a seventh of Go's time. A test holds the two to the same results.

// readPlain reads JSON as it is usually stored, into the zero value that target points
// to. It reports false for any other text, which is then for encoding/json to judge.
func readPlain(text string, target any) bool {
	r := plainReader{rest: text}
	return r.value(reflect.ValueOf(target).Elem()) && r.rest == ""
}

// A plainReader knows no white space, escapes, signs, fractions, nulls, empty lists or unknown fields.
type plainReader struct{ rest string }

func (r *plainReader) take(prefix string) (found bool) {
	r.rest, found = strings.CutPrefix(r.rest, prefix)
	return found
}

func (r *plainReader) value(v reflect.Value) bool {
	switch v.Kind() {
	case reflect.Pointer:
		if v.IsNil() {
			v.Set(reflect.New(v.Type().Elem()))
		}
		return r.value(v.Elem())
	case reflect.Bool:
		v.SetBool(r.take("true"))
		return v.Bool() || r.take("false")
	case reflect.String:
		text, ok := r.text()
		v.SetString(text)
		return ok
	case reflect.Int, reflect.Int64:
		n, ok := r.number(v.Type().Bits() - 1)
		v.SetInt(int64(n))
		return ok
	case reflect.Uint8, reflect.Uint32:
		n, ok := r.number(v.Type().Bits())
		v.SetUint(n)
		return ok
	case reflect.Array:
		return r.list("[", "]", func(i int) bool { return i < v.Len() && r.value(v.Index(i)) })
	case reflect.Slice:
		isBytes := v.Type().Elem().Kind() == reflect.Uint8 // as a json.RawMessage is
		return !isBytes && r.list("[", "]", func(i int) bool {
			v.Grow(1)
			v.SetLen(i + 1)
			return r.value(v.Index(i))
		})
	case reflect.Struct:
		return r.take("{}") || r.object(func(name string) bool {
			field := fieldNamed(v, name)
			return field.IsValid() && field.IsZero() && r.value(field)
		})
	case reflect.Map:
		v.Set(reflect.MakeMap(v.Type()))
		return v.Type().Key().Kind() == reflect.String && r.object(func(name string) bool {
			key, item := reflect.New(v.Type().Key()).Elem(), reflect.New(v.Type().Elem()).Elem()
			key.SetString(name)
			ok := r.value(item)
			v.SetMapIndex(key, item)
			return ok
		})
	default:
		return false
	}
}

func (r *plainReader) object(member func(name string) bool) bool {
	return r.list("{", "}", func(int) bool {
		name, ok := r.text()
		return ok && r.take(":") && member(name)
	})
}

// list reads one item or more.
func (r *plainReader) list(open, end string, item func(i int) bool) bool {
	more := r.take(open)
	for i := 0; more && item(i); i++ {
		if more = r.take(","); !more {
			return r.take(end)
		}
	}
	return false
}

func (r *plainReader) text() (text string, ok bool) {
	if r.take(`"`) {
		text, r.rest, ok = strings.Cut(r.rest, `"`)
	}
	return text, ok && !strings.ContainsFunc(text, func(c rune) bool { return c < ' ' || c == '\\' || c == utf8.RuneError })
}

func (r *plainReader) number(bits int) (n uint64, ok bool) {
	digits := r.rest[:max(0, strings.IndexAny(r.rest, ",]}"))]
	r.rest = r.rest[len(digits):]
	n, err := strconv.ParseUint(digits, 10, bits)
	return n, err == nil && (digits == "0" || digits[0] != '0')
}

// fieldNamed finds a struct's field by its name in JSON, or else an embedded struct's.
func fieldNamed(v reflect.Value, name string) (embedded reflect.Value) {
	for i := range v.NumField() {
		field := v.Type().Field(i)
		tagged, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		if tagged == "" && field.Anonymous && field.Type.Kind() == reflect.Struct && !embedded.IsValid() {
			embedded = fieldNamed(v.Field(i), name)
		} else if tagged != "" && tagged == name {
			return v.Field(i)
		}
	}
	return embedded
}

// encodeMoves is encode for a list of moves, without encoding/json.
func encodeMoves(moves []int) []byte {
	if len(moves) == 0 {
		return encode(moves)
	}
	var text []byte
	for _, move := range moves {
		text = strconv.AppendInt(append(text, ','), int64(move), 10)
	}
	text[0] = '['
	return append(text, ']')
}
