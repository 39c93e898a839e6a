package protocol

// A Question is what a request asks of the coach.
type Question string

// The questions.
const (
	// AskHint fills Reply.Hint, unless the game is over.
	AskHint Question = "hint"
	// AskOutcomes fills Reply.Outcomes, on a solved variant.
	AskOutcomes Question = "outcomes"
	// AskVerdict fills Reply.Verdict, for the move that Request.At numbers.
	AskVerdict Question = "verdict"
	// AskLine fills Reply.Line.
	AskLine Question = "line"
)
