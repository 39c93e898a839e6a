package save

import (
	"encoding/json"
	"strconv"
)

// A place is one key of the storage, holding an envelope.
type place struct {
	store      *Store
	name, what string
	// seen is the text last read or written. While the storage still holds
	// it, the value in memory is as new or newer.
	seen  string
	found bool // An empty text is not the same as none.
	fresh bool
	// locked is set while the key holds something that must not be written over.
	locked bool
}

type envelope struct {
	Version int             `json:"version"`
	Data    json.RawMessage `json:"data"`
}

func (p *place) key() string { return p.store.prefix + p.name }

func (p *place) expire() { p.fresh = false }

// read returns the stored data if it has changed; nil means that there is none.
func (p *place) read() (data json.RawMessage, changed bool) {
	p.fresh = true
	text, found, err := p.store.storage.Get(p.key())
	if err != nil {
		p.store.report(notSaving)
		return nil, false
	}
	if text == p.seen && found == p.found {
		return nil, false
	}
	p.seen, p.found, p.locked = text, found, false
	if !found {
		return nil, true
	}
	var stored envelope
	err = json.Unmarshal([]byte(text), &stored)
	switch {
	case stored.Version > version:
		p.locked = true
		p.store.report("A newer version of Nine Squares saved some of your data. It is left as it is, and changes made here will not be kept until you update.")
		return nil, false
	case err != nil || stored.Version < 1 || stored.Data == nil:
		return json.RawMessage("null"), true
	}
	return stored.Data, true
}

func (p *place) write(data json.RawMessage) {
	if p.locked {
		return
	}
	text := string(encode(envelope{version, data}))
	if text == p.seen {
		return
	}
	if err := p.store.storage.Set(p.key(), text); err != nil {
		p.store.report(notSaving)
		return
	}
	p.seen, p.found = text, true
}

// setAside copies the damaged text to a key of its own, from which someone may yet rescue it.
func (p *place) setAside() {
	p.store.report(Trouble("Some of your saved " + p.what + " could not be read, and were set aside. Everything else is here."))
	for n := 1; ; n++ {
		key := p.key() + ":damaged:" + strconv.Itoa(n)
		if text, taken, _ := p.store.storage.Get(key); taken && text != p.seen {
			continue
		}
		if err := p.store.storage.Set(key, p.seen); err != nil {
			p.locked = true
			p.store.report(notSaving)
		}
		return
	}
}
