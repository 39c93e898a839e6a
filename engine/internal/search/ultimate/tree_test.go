package ultimate

import (
	"testing"
	"unsafe"
)

func newTree(nodes int) *tree {
	t := &tree{tables: newTables(), nodes: make([]node, 0, nodes)}
	t.reset(t.replay(nil), 1)
	return t
}

func TestPlayoutsAllocateNothing(t *testing.T) {
	tree := newTree(poolSize)
	allocations := testing.AllocsPerRun(1, func() {
		for range 10_000 {
			tree.iterate()
		}
	})
	if allocations != 0 {
		t.Errorf("%v allocations", allocations)
	}
}

func TestTheSearchGoesOnInAFullPool(t *testing.T) {
	const nodes, playouts = 1000, 20_000
	tree := newTree(nodes)
	for range playouts {
		tree.iterate()
	}
	if cap(tree.nodes) != nodes || len(tree.nodes) < nodes-maxMoves || tree.root().visits != playouts {
		t.Errorf("%d of %d nodes used, and %d playouts counted", len(tree.nodes), cap(tree.nodes), tree.root().visits)
	}
	if chance := tree.best(tree.root()).chance(); chance < 0.4 || chance > 0.7 {
		t.Errorf("the first move's chance is %v", chance)
	}
}

func TestThePoolLeavesRoomInTheWorker(t *testing.T) {
	if size := poolSize*unsafe.Sizeof(node{}) + unsafe.Sizeof(tables{}); size > 40e6 {
		t.Errorf("%d bytes", size)
	}
}
