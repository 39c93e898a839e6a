package compile

// go-app's one package holds its server too, so a page links net/http, TLS and
// regular expressions, and runs their initialisers, without ever calling them.
// The page is built against a copy of go-app with these parts cut out.

const (
	goApp = "github.com/maxence-charriere/go-app/v10"
	// goAppVersion is the version that the cuts were written for.
	goAppVersion = "v10.1.11"
)

// A cut removes a file of go-app's pkg/app, or only the declarations, fields and
// statements in it that begin with one of starts. Nothing is put in their place,
// so code that uses them does not compile.
type cut struct {
	file   string
	starts []string
}

var cuts = []cut{
	// The server and the exporter: net/http, and with it TLS and compression.
	{"http.go", []string{"type Handler ", "func (h *Handler) "}},
	{"resource.go", []string{"func LocalDir(", "http.Handler"}},
	{file: "static.go"},
	{file: "wasm.go"},
	{"engine.go", []string{"func (e *engineX) Encode("}},

	// Stored state and its encryption: crypto, big numbers and uuid. It would
	// also read all of localStorage at each start.
	{file: "crypto.go"},
	{file: "state.go"},
	{"engine.go", []string{"states ", "e.states.Cleanup", "observeState:", "getState:", "setState:", "delState:"}},
	{"context.go", []string{
		"observeState ", "getState ", "setState ", "delState ",
		"func (ctx Context) ObserveState(", "func (ctx Context) GetState(",
		"func (ctx Context) SetState(", "func (ctx Context) DelState(",
		"func (ctx Context) Encrypt(", "func (ctx Context) Decrypt(",
		"func (ctx Context) DeviceID(", "func (ctx Context) cryptoKey(",
	}},

	// Its page for an unknown route, with three kinds of element that no other page has. The loader shows it only known ones.
	{file: "notfound.go"},
	{"engine.go", []string{"root = &notFound{}"}},

	// Actions, and its own wrappers of the browser's storage.
	{"engine.go", []string{
		"handleAction:", "postAction:", "for action, handler := range", "e.actions.Cleanup", "actions  ",
		"var localStorage ", "var sessionStorage ", "if IsServer {\n\t\tlocalStorage", "localStorage:", "sessionStorage:",
	}},

	// Events that no component here takes: go-app's own updates and installs, and resizing.
	{"browser.go", []string{"b.handleNavigationFromJS(", "b.handleAppUpdate(", "b.handleAppInstallChange(", "b.handleAppResize("}},

	// Components as HTML, which only the prerenderer needs: html's table of entities.
	{"node.go", []string{"func HTMLString(", "func PrintHTML(", "func (m nodeManager) Encode(", "func (m nodeManager) encode"}},

	// The pointer's position, which costs every event two calls to the browser.
	{"node.go", []string{"trackMousePosition(event)"}},
	{"js.go", []string{"CursorPosition()"}},

	// Routes by pattern: regexp, and Unicode's tables of scripts.
	{"app.go", []string{"func RouteWithRegexp("}},
	{"route.go", []string{"routesWithRegexp ", "type regexpRoute ", "func (r *router) routeWithRegexp(", "for _, rwr "}},
}

// One number is changed too. go-app waits 8 ms after an event before it redraws,
// and the frame of a press has usually begun by then. This makes it 0.1 ms.
const frameRateFile, stockFrameRate, frameRate = "app.go", "engine.Start(120)", "engine.Start(10_000)"
