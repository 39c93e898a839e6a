package relay

// A quota counts something that is limited in all, and for each sender.
type quota struct {
	inAll, each int
	total       int
	held        map[sender]int
}

func newQuota(inAll, each int) quota { return quota{inAll: inAll, each: each, held: map[sender]int{}} }

func (q *quota) allows(from sender) bool {
	return q.total < q.inAll && (from == thisMachine || q.held[from] < q.each)
}

func (q *quota) add(from sender, n int) {
	q.total += n
	q.held[from] += n
	if q.held[from] == 0 {
		delete(q.held, from)
	}
}
