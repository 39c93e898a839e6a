package words

import "strconv"

// Quote makes a stranger's text short and plain enough to show in a message.
func Quote(text string) string {
	const longest = 40
	runes := []rune(text)
	return strconv.Quote(string(runes[:min(len(runes), longest)]))
}

// Choices lists the spellings that would have been accepted.
func Choices[S ~string](spellings []S) string {
	texts := make([]string, len(spellings))
	for i, spelling := range spellings {
		texts[i] = string(spelling)
	}
	return Notes(texts...)
}
