package store

import (
	"bytes"
	"compress/zlib"
	"encoding/json"
	"io"
	"math"
	"slices"
	"time"

	"github.com/ninesquares/ninesquares/app/internal/game"
	"github.com/ninesquares/ninesquares/app/internal/store/kv"
	"github.com/ninesquares/ninesquares/app/internal/words"
)

var packFormat = kv.Format[pack]{Version: 3, Damage: "trouble.damaged.games", Merge: pack.merge, Repair: pack.repair}

// largestPack is far more than a month can hold, and keeps a hostile one from filling the memory.
const largestPack = 32 << 20

// A pack is the packedGames of one month as JSON, compressed with zlib.
type pack []byte

// packedGames has each game's packedHistory as JSON, which is read only if it is wanted.
type packedGames map[game.ID]json.RawMessage

const monthLayout = "2006-01"

func monthOf(h game.History) string { return time.Unix(h.PlayedAt(), 0).UTC().Format(monthLayout) }

func (games packedGames) pack() pack {
	var packed bytes.Buffer
	compressor, _ := zlib.NewWriterLevel(&packed, zlib.BestCompression) // The level is valid, and a buffer takes everything.
	_, _ = compressor.Write(kv.JSON(games))
	compressor.Close()
	return packed.Bytes()
}

func (p pack) open() (packedGames, error) {
	games := packedGames{}
	if p == nil {
		return games, nil
	}
	text, err := p.inflate()
	if err != nil || json.Unmarshal(text, &games) != nil || games == nil {
		return packedGames{}, words.Error{Key: "damage.game"}
	}
	return games, nil
}

func (p pack) inflate() ([]byte, error) {
	text, err := zlib.NewReader(bytes.NewReader(p))
	if err != nil {
		return nil, err
	}
	return io.ReadAll(io.LimitReader(text, largestPack))
}

// repair refuses a pack that fails its checksum.
func (p pack) repair() (pack, error) {
	if _, err := p.inflate(); err != nil {
		return nil, words.Error{Key: "damage.game"}
	}
	return p, nil
}

func (p pack) merge(other pack) pack {
	if p == nil || other == nil || bytes.Equal(p, other) {
		return slices.MaxFunc([]pack{p, other}, func(a, b pack) int { return len(a) - len(b) })
	}
	games, _ := p.open()
	theirs, _ := other.open()
	changed := false
	for id, text := range theirs {
		if ours, found := games[id]; found && !bytes.Equal(ours, text) {
			text = packHistory(games.history(id).Merge(theirs.history(id)))
		}
		changed = changed || !bytes.Equal(games[id], text)
		games[id] = text
	}
	if !changed {
		return p
	}
	return games.pack()
}

// A packedHistory has a byte for each move, which takes a sixth less of the storage than numbers do.
type packedHistory struct {
	game.Setup
	Branches []packedBranch `json:"lines"`
}

type packedBranch struct {
	game.Branch
	Moves []byte `json:"moves,omitempty"`
}

func packHistory(h game.History) json.RawMessage {
	packed := packedHistory{Setup: h.Setup}
	for _, branch := range h.Branches {
		moves := make([]byte, len(branch.Moves))
		for i, square := range branch.Moves {
			moves[i] = byte(min(uint(square), math.MaxUint8)) // A square that is off every board stays so.
		}
		packed.Branches = append(packed.Branches, packedBranch{branch, moves})
	}
	return kv.JSON(packed)
}

// history returns a game, or nothing if it is absent or unsound.
func (games packedGames) history(id game.ID) game.History {
	var packed packedHistory
	if json.Unmarshal(games[id], &packed) != nil {
		return game.History{}
	}
	h := game.History{Setup: packed.Setup}
	for _, branch := range packed.Branches {
		for _, square := range branch.Moves {
			branch.Branch.Moves = append(branch.Branch.Moves, int(square))
		}
		h.Branches = append(h.Branches, branch.Branch)
	}
	h, _ = h.Repair()
	return h
}
