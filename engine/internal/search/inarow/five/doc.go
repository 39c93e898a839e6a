// Package five is Expert's search on Five in a Row: a selective alpha-beta, guided by a small fitted model.
// Knowing that the board is 11×11 lets it keep almost everything in tables. It uses the words of package
// inarow: a four threatens to win at once, a fork threatens that on two squares, and a three threatens a fork.
//
// # Positions
//
// The board holds each row, column and diagonal as one number, which indexes a table of what either side would make
// on each of its squares: a shape, from a lone mark up to a win. A square's four shapes, one for each direction, are its
// star. A chart holds every star of a position, and is updated only where a move changed one.
//
// # The model
//
// The evaluation sums a few features over each side's stars, and passes the totals through one hidden layer. It gives
// a score, in log odds of winning, and an uncertainty. A second, linear part gives each move a prior: the log odds that
// it is the best. TestFit fits both to Expert's games, and writes weights.go. The search uses only
// integers, so a query with a fixed number of positions has the same answer on every device.
//
// # The search
//
// Iterative deepening drives a principal variation search with a transposition table. Threats are followed far beyond
// the nominal depth:
//
//   - The block of a four is played with it, and costs no depth.
//   - Against a three, only the blocks and the mover's own fours are tried. A block costs less than a ply, and a
//     three is still answered two plies past the horizon.
//   - Before a position is evaluated, it is searched for a win by fours, each of which builds on the last.
//   - Where no move was good enough for a cutoff, a second search tries for a win by fours and threes alone.
//     It goes furthest near the root.
//
// Other moves lose depth as their priors fall, and are dropped once too little is left. A position is not searched
// if its estimate lies outside the window by a margin that grows with the uncertainty.
//
// Unless the query is impartial, Expert plays for a win: it reads the hidden layer with weights that were fitted to games
// against a weaker rival, which keeps more games from a draw.
//
// None of that weakens a proof. A position is called lost only once every move that could matter has been
// refuted, so a chance of 0 or 1 is certain.
package five
