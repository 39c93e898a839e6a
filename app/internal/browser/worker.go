package browser

import (
	"encoding/json"
	"slices"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/words"
	"github.com/ninesquares/ninesquares/engine/protocol"
)

const (
	// The first answer waits for the worker's download, on what may be a slow connection.
	firstAnswerLimit = 45 * time.Second
	answerLimit      = 10 * time.Second
)

// A Worker runs the engine in a Web Worker, and restarts it if it dies or falls silent.
type Worker struct {
	dispatch Dispatch
	thread   *thread
	running  *job
	queue    []*job
	watchdog *time.Timer
}

type job struct {
	message string
	wanted  func() bool
	answer  func(string, error)
	retried bool
}

// A thread is one life of the Web Worker.
type thread struct {
	worker             app.Value
	onMessage, onError app.Func
	// reportTouch is a bound postMessage, so that a touch costs no call into Go.
	reportTouch app.Value
	hasAnswered bool
}

// NewWorker returns a worker that is not yet started.
func NewWorker(dispatch Dispatch) *Worker { return &Worker{dispatch: dispatch} }

// Ask calls answer with the engine's reply. A search cannot be interrupted,
// but a request that is no longer wanted when its turn comes is skipped.
func (w *Worker) Ask(request protocol.Request, wanted func() bool, answer func(protocol.Reply, error)) {
	message, _ := json.Marshal(request) // A request holds only what JSON can.
	w.add(string(message), wanted, func(data string, err error) {
		var reply protocol.Reply
		if err == nil && (json.Unmarshal([]byte(data), &reply) != nil || reply.Error != "") {
			app.Log(data) // The engine's own reason is for a developer.
			err = words.Error{Key: "worker.badReply"}
		}
		answer(reply, err)
	})
}

// DrawQRCode calls drawn with the markup of text's QR code, or with "" if there is none to be had.
func (w *Worker) DrawQRCode(text string, wanted func() bool, drawn func(svg string)) {
	w.add("qr "+text, wanted, func(svg string, _ error) { drawn(svg) })
}

func (w *Worker) add(message string, wanted func() bool, answer func(string, error)) {
	w.queue = append(w.queue, &job{message: message, wanted: wanted, answer: answer})
	w.next()
}

func (w *Worker) next() {
	w.queue = slices.DeleteFunc(w.queue, func(j *job) bool { return !j.wanted() })
	if w.running == nil && len(w.queue) > 0 {
		w.running, w.queue = w.queue[0], w.queue[1:]
		w.post()
	}
}

func (w *Worker) post() {
	err := try(func() {
		w.start()
		w.thread.worker.Call("postMessage", w.running.message)
		w.thread.followTouches("addEventListener")
	})
	limit := firstAnswerLimit
	switch {
	case err != nil:
		limit = 0
	case w.thread.hasAnswered:
		limit = answerLimit
	}
	var watchdog *time.Timer
	watchdog = time.AfterFunc(limit, func() {
		w.dispatch(func() {
			if w.watchdog == watchdog {
				w.fail()
			}
		})
	})
	w.watchdog = watchdog
}

func (w *Worker) start() {
	if w.thread != nil {
		return
	}
	t := &thread{worker: app.Window().Get("Worker").New(loader().Get("workerURL"))}
	whileCurrent := func(f func(app.Value)) app.Func {
		return callback(func(event app.Value) {
			w.dispatch(func() {
				if w.thread == t {
					f(event)
				}
			})
		})
	}
	t.reportTouch = t.worker.Get("postMessage").Call("bind", t.worker, "touch", object{})
	t.onMessage = whileCurrent(w.receive)
	t.onError = whileCurrent(func(app.Value) { w.fail() })
	t.worker.Set("onmessage", t.onMessage)
	t.worker.Set("onerror", t.onError)
	w.thread = t
}

// followTouches starts or stops telling the worker when a finger lands, for its search to give way.
func (t *thread) followTouches(method string) {
	app.Window().Call(method, "pointerdown", t.reportTouch, true)
}

func (w *Worker) receive(event app.Value) {
	w.thread.hasAnswered = true
	w.thread.followTouches("removeEventListener")
	w.finish(event.Get("data").String(), nil)
}

// fail ends the thread, and gives the running request one more try on a new one.
func (w *Worker) fail() {
	if t := w.thread; t != nil {
		t.followTouches("removeEventListener")
		t.worker.Set("onmessage", nil)
		t.worker.Set("onerror", nil)
		t.worker.Call("terminate")
		t.onMessage.Release()
		t.onError.Release()
		w.thread = nil
	}
	if w.running != nil && !w.running.retried {
		w.running.retried = true
		w.stopWatchdog()
		w.post()
		return
	}
	w.finish("", words.Error{Key: "worker.stopped"})
}

func (w *Worker) finish(reply string, err error) {
	w.stopWatchdog()
	if finished := w.running; finished != nil {
		w.running = nil
		finished.answer(reply, err)
		w.next()
	}
}

func (w *Worker) stopWatchdog() {
	if w.watchdog != nil {
		w.watchdog.Stop()
		w.watchdog = nil
	}
}
