package five

// A star's weight is the sum of a term for each of its shapes, and for each pair of them.
//
// For the evaluation, a star has a weight in each of a few features. Both sides' totals go through a hidden
// layer, because they do not simply add up: an attack counts for little if the other comes first.

const (
	terms    = (shapes - 1) * (shapes + 2) / 2 // the shapes but noShape, and their pairs
	features = 16
	units    = 16 // in the hidden layer
	spans    = 21 // the ways in which two squares can lie apart, up to five each way

	featureUnit = 1024 // the total that stands for 1
	weightUnit  = 256  // the same for a weight in the hidden layer
	scoreUnit   = 256  // the score that multiplies the odds of winning by e
	bit         = 32   // the prior that doubles a move's odds
)

// A stance is how the mover stands, which decides what makes a move likely to be best.
type stance int

const (
	behind stance = iota
	even
	ahead
	threatened // by a fork
	stances
)

func stanceOf(estimate int, forked bool) stance {
	switch {
	case forked:
		return threatened
	case estimate < -scoreUnit/4:
		return behind
	case estimate > scoreUnit:
		return ahead
	}
	return even
}

// An outlook is what an estimate assumes of the players. Against a weaker rival,
// a position with room for mistakes is worth more to Expert than it is against itself.
type outlook int

const (
	impartial outlook = iota // Both sides play as Expert does.
	expertToMove
	rivalToMove
	outlooks
)

// A model holds the fitted weights. Wherever there is a pair, the mover's come first.
type model struct {
	features       [terms][features]int16
	origin         [features]int16 // where each total starts
	in             [2 * features][units]int16
	bias           [units]int16
	out            [outlooks][units]int16
	tempo          [outlooks]int16 // the worth of having the move
	uncertaintyOut [units]int16
	uncertainty    int16

	prior    [stances][2][terms]int16
	nearness [stances][2][spans]int16 // to each side's last move
}

// eachTerm visits the index of each weight that counts towards a star.
func (s star) eachTerm(visit func(term int)) {
	for ; s != 0; s >>= 4 {
		a := int(s % shapes)
		if a == 0 {
			continue
		}
		visit(a - 1)
		for rest := s >> 4; rest != 0; rest >>= 4 {
			if high, low := max(a, int(rest%shapes)), min(a, int(rest%shapes)); low > 0 {
				visit(shapes - 1 + high*(high-1)/2 + low - 1)
			}
		}
	}
}

// span says how two squares lie apart, whichever way the board is turned.
func span(a, b int) int {
	rows, columns := max(a/size-b/size, b/size-a/size), max(a%size-b%size, b%size-a%size)
	far, near := min(max(rows, columns), 5), min(rows, columns, 5)
	return far*(far+1)/2 + near
}
