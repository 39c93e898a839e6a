//go:build bench

package bench

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/ninesquares/ninesquares/app/e2e/internal/drive"
	"github.com/ninesquares/ninesquares/app/e2e/internal/host"
	"github.com/ninesquares/ninesquares/engine/protocol"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// The target is at least twice the native rate of IlikeChooros/go-mcts.
func BenchmarkWorkerPlayouts(b *testing.B) {
	w := startWorker(b, host.Export(b, "/"), "ninesquares.workerURL")
	var rates []float64
	for range 7 {
		reply, millis := w.ask(protocol.Request{Variant: "ultimate", Level: "expert", Millis: 1000})
		rates = append(rates, 1000*float64(*reply.Nodes)/millis)
	}
	slices.Sort(rates)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(rates[len(rates)/2], "playouts/s")
}

// Expert plays itself, in a worker that has not yet met the variant. The target is about 1,000 ms at most.
func BenchmarkWorkerAnswer(b *testing.B) {
	site := host.Export(b, "/")
	for _, variant := range tictactoe.Variants() {
		b.Run(variant.ID(), func(b *testing.B) {
			times := startWorker(b, site, "ninesquares.workerURL").play(variant, 20, 0)
			slices.Sort(times)
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(times[len(times)/2], "median-ms")
			b.ReportMetric(times[len(times)-1], "slowest-ms")
		})
	}
}

// gauge runs the real worker, and answers one more message: "memory". A page cannot see a worker's memory otherwise.
const gauge = `const instantiate = WebAssembly.instantiate;
let instance;
WebAssembly.instantiate = async (...args) => (instance = await instantiate(...args));
addEventListener("message", (event) => {
	if (event.data === "memory") {
		event.stopImmediatePropagation();
		postMessage(instance.exports.mem.buffer.byteLength);
	}
});
importScripts(location.search.slice(1));`

// One worker plays every variant, and thinks long about each. WebAssembly's
// memory never shrinks, so its last size is its peak. The target is under 96 MB.
func BenchmarkWorkerMemory(b *testing.B) {
	site := b.TempDir()
	if err := os.CopyFS(site, os.DirFS(host.Export(b, "/"))); err != nil {
		b.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join(site, "gauge.js"), []byte(gauge), 0o644); err != nil {
		b.Fatal(err)
	}
	w := startWorker(b, site, `"/gauge.js?" + ninesquares.workerURL`)
	for _, variant := range tictactoe.Variants() {
		w.play(variant, 2, 4000)
		w.play(variant, variant.MoveLimit(), 20)
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(drive.Eval[float64](w.page, `ask("memory").then(({ data }) => data)`)/1e6, "MB")
}

// A worker is a Web Worker, with the page that started it.
type worker struct {
	b    *testing.B
	page *drive.Page
}

// startWorker runs the script that a JavaScript expression names, and waits until it answers.
func startWorker(b *testing.B, site, script string) worker {
	w := worker{b, drive.New(b, serve(b, site).URL)}
	w.page.Open("/")
	w.page.WantCount("html[data-offline-ready]", 1) // Its downloads are out of the way.
	w.page.Run(`const worker = new Worker(` + script + `);
		window.ask = (message) => new Promise((resolve, reject) => {
			const asked = performance.now();
			worker.onmessage = ({ data }) => resolve({ data, millis: performance.now() - asked });
			worker.onerror = (event) => reject(new Error(event.message));
			worker.postMessage(message);
		})`)
	w.ask(protocol.Request{Variant: "classic"})
	return w
}

// ask returns the reply to a request, and how long the page waited for it.
func (w worker) ask(request protocol.Request) (reply protocol.Reply, millis float64) {
	w.b.Helper()
	message, err := json.Marshal(request)
	if err != nil {
		w.b.Fatal(err)
	}
	answer := drive.Eval[struct {
		Data   string  `json:"data"`
		Millis float64 `json:"millis"`
	}](w.page, fmt.Sprintf("ask(%q)", message))
	if err := json.Unmarshal([]byte(answer.Data), &reply); err != nil || reply.Error != "" {
		w.b.Fatalf("%s got %s (%v)", message, answer.Data, err)
	}
	return reply, answer.Millis
}

// play has Expert make the first moves of a game, and returns the milliseconds that each took.
func (w worker) play(variant *tictactoe.Variant, moves, millis int) (times []float64) {
	request := protocol.Request{Variant: variant.ID(), Level: "expert", Millis: millis}
	for range moves {
		reply, elapsed := w.ask(request)
		if reply.Move == nil {
			break
		}
		request.Moves, times = append(request.Moves, *reply.Move), append(times, elapsed)
	}
	return times
}
