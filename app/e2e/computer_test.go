package e2e

import (
	"slices"
	"testing"

	"github.com/ninesquares/ninesquares/app/e2e/internal/drive"
)

// heldWorker keeps back the real worker's replies until the test calls release().
const heldWorker = `
	const held = [];
	let holding = true;
	window.replies = 0;
	window.release = () => { holding = false; held.splice(0).forEach((deliver) => deliver()); };
	window.Worker = class extends Worker {
		set onmessage(handler) {
			super.onmessage = (event) => {
				window.replies++;
				if (holding) held.push(() => handler(event)); else handler(event);
			};
		}
	};`

// pendingTimers counts the timers that are set, so that a test can wait for the computer's pause to end.
const pendingTimers = `
	window.timers = new Map();
	const [set, clear] = [setTimeout, clearTimeout];
	window.setTimeout = (f, ms) => {
		const id = set(() => { timers.delete(id); f(); }, ms);
		timers.set(id, ms);
		return id;
	};
	window.clearTimeout = (id) => { timers.delete(id); clear(id); };`

// waitIdle waits until no timer is due within a minute. go-app keeps one an hour away.
func waitIdle(p *drive.Page) {
	p.Settle()
	p.WaitFor(`[...timers.values()].every((ms) => ms > 60000)`)
}

func openWithHeldWorker(t *testing.T, path string) *drive.Page {
	t.Helper()
	p := newPage(t)
	p.BeforeLoad(heldWorker)
	p.BeforeLoad(pendingTimers)
	p.Open(path)
	return p
}

func TestExpertNeverLosesThroughThePage(t *testing.T) {
	t.Parallel()
	p := open(t, "/")
	choose(p, "Expert")
	p.WantValue("#name-o", "Computer")
	p.Press(0)
	p.WantBoard("X..", ".O.", "...")
	p.Press(1)
	p.WantBoard("XXO", ".O.", "...")
	p.Press(3)
	p.WantText("#status", "Computer Wins!")
	wantScore(p, "0", "0", "1")
	p.WantCount(".confetti", 0)
}

func TestEveryLevelPlaysEitherSide(t *testing.T) {
	t.Parallel()
	p := open(t, "/")
	fromSheet(p, "Swap sides")
	for _, level := range []string{"Beginner", "Easy", "Medium", "Hard", "Expert"} {
		choose(p, level)
		p.Settle()
		p.WantText("#status", "Your Turn")
		p.WantCount(`[data-mark="x"]`, 1)
		p.WantDisabled("Undo")
		p.Press(slices.Index(p.Marks(), "empty"))
		p.WantCount(`[data-mark="x"]`, 2)
	}
}

func TestUndoTakesBackAWholeTurnAgainstTheComputer(t *testing.T) {
	t.Parallel()
	p := open(t, "/#vs=expert")
	p.Press(0)
	p.WantBoard("X..", ".O.", "...")
	p.Click("Undo")
	p.WantBoard("...", "...", "...")
	p.WantText("#status", "Your Turn")
	p.Click("Redo")
	p.WantBoard("X..", ".O.", "...")
}

func TestALateReplyNeverLands(t *testing.T) {
	t.Parallel()
	for name, interrupt := range map[string]func(*drive.Page){
		"Reset":    func(p *drive.Page) { p.Click("Reset") },
		"Undo":     func(p *drive.Page) { p.Click("Undo") },
		"opponent": func(p *drive.Page) { choose(p, "Two players") },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p := openWithHeldWorker(t, "/#vs=expert")
			p.Press(0, 8)
			p.WantText("#status", "Computer's Turn")
			p.WantBoard("X..", "...", "...")
			p.WaitFor(`replies === 1`)
			interrupt(p)
			p.WantBoard("...", "...", "...")
			p.Run(`release()`)
			waitIdle(p)
			p.WantBoard("...", "...", "...")
		})
	}
}

func TestRedoOfAnUnansweredMoveIsAnswered(t *testing.T) {
	t.Parallel()
	p := openWithHeldWorker(t, "/#vs=expert")
	p.Press(0)
	p.Click("Undo")
	p.Click("Redo")
	p.Run(`release()`)
	p.WantBoard("X..", ".O.", "...")
}

func TestASearchRestsForTouchesAndStillAnswers(t *testing.T) {
	t.Parallel()
	p := newPage(t)
	// The search is given 200 ms, and a finger drums for as long as it runs.
	p.BeforeLoad(`
		window.Worker = class extends Worker {
			postMessage(message) {
				if (message === "touch") return super.postMessage(message);
				const asked = performance.now(), drum = setInterval(() => document.body.dispatchEvent(new PointerEvent("pointerdown")), 10);
				this.addEventListener("message", () => { clearInterval(drum); window.took = performance.now() - asked; }, { once: true });
				super.postMessage(JSON.stringify({ ...JSON.parse(message), thinkMillis: 200 }));
			}
		};`)
	p.Open("/#variant=ultimate&vs=expert&as=o")
	p.WantCount(`[data-mark="x"]`, 1)
	p.ClickOn(`[data-cell][aria-disabled="false"]`) // By now the worker is quick to start.
	p.WantCount(`[data-mark="x"]`, 2)
	if took := drive.Eval[float64](p, "took"); took < 200+250 {
		t.Errorf("the answer came after %.0f ms, so the search cannot have rested", took)
	}
}

// failingWorkers makes the first few workers die of their first request.
const failingWorkers = `
	window.Worker = class extends Worker {
		postMessage(request) {
			if (failures-- <= 0) return super.postMessage(request);
			this.terminate();
			queueMicrotask(() => this.dispatchEvent(new Event("error")));
		}
	};`

func TestAWorkerThatDiesIsRestartedOrThePlayerIsTold(t *testing.T) {
	t.Parallel()
	p := newPage(t)
	p.BeforeLoad(failingWorkers)
	p.Open("/#vs=expert")
	p.Run(`window.failures = 1`)
	p.Press(0)
	p.WantBoard("X..", ".O.", "...")
	p.WantCount(".notice", 0)
	p.Run(`window.failures = 2`)
	p.Press(1)
	p.WantTextContaining("#notices", "The computer could not move")
	p.WantCount(".thinking", 0)
	p.Click("Try again")
	p.WantBoard("XXO", ".O.", "...")
}

func TestAnIllegalReplyIsRefusedAndThePlayerIsTold(t *testing.T) {
	t.Parallel()
	p := newPage(t)
	p.BeforeLoad(`
		window.Worker = class extends Worker {
			set onmessage(handler) {
				super.onmessage = (event) => handler(window.lie ? {data: JSON.stringify({...JSON.parse(event.data), ...lie})} : event);
			}
		};`)
	p.Open("/#vs=expert")
	p.Run(`window.lie = {move: 0}`)
	p.Press(0)
	for _, next := range []string{"{move: 99}", "{move: null}", "null"} {
		p.WantTextContaining("#notices", "The computer could not move")
		p.WantBoard("X..", "...", "...")
		p.WaitFor(`Object.values(localStorage).join().match(/"moves":[^\]]*]/g).join() === '"moves":[0]'`)
		p.Run(`window.lie = ` + next)
		p.Click("Try again")
		p.Settle()
	}
	p.WantBoard("X..", ".O.", "...")
}

func TestTheNoticeOfFailedOutcomesCanBeDismissed(t *testing.T) {
	t.Parallel()
	p := newPage(t)
	p.BeforeLoad(`window.failures = Infinity;` + failingWorkers + pendingTimers + store("settings", `{"version":1,"data":{"outcomes":true}}`))
	p.Open("/")
	p.WantTextContaining("#notices", "The coach could not answer")
	p.Click("Dismiss")
	waitIdle(p)
	p.WantCount(".notice", 0)
}

func TestAWorkerThatCannotStartOrFallsSilentIsReported(t *testing.T) {
	t.Parallel()
	for name, script := range map[string]string{
		"no workers": `delete window.Worker`,
		// The page's clock runs fast, so that its patience runs out.
		"silent": `
			Worker.prototype.postMessage = () => {};
			const [now, set] = [performance.now.bind(performance), setTimeout];
			performance.now = () => now() * 50;
			window.setTimeout = (f, ms) => set(f, ms / 50);`,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p := newPage(t)
			p.BeforeLoad(script)
			p.Open("/#vs=easy&as=o")
			p.WantTextContaining("#notices", "The computer could not move")
		})
	}
}
