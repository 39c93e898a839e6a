package five

// An estimateCache holds the estimates of positions that have no win by linked fours.
type estimateCache [1 << 16]cachedEstimate

type cachedEstimate struct {
	key uint32 // the bits of the hash above those that pick the slot
	estimate
}

func (c *estimateCache) slot(hash uint64) (e *cachedEstimate, found bool) {
	e = &c[uint16(hash)]
	return e, e.key == uint32(hash>>16)
}

func (c *cachedEstimate) store(hash uint64, e estimate) { *c = cachedEstimate{uint32(hash >> 16), e} }
