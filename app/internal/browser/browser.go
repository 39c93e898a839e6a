// Package browser is the only Go code that calls the browser's APIs. It
// compiles natively too, for prerendering, where none of it may be called.
package browser

import (
	"errors"
	"fmt"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// A Dispatch runs a function on the page's goroutine, and then redraws.
// Whatever the browser calls back goes through one.
type Dispatch func(func())

// object is a JavaScript object literal.
type object = map[string]any

func document() app.Value { return app.Window().Get("document") }

func navigator() app.Value { return app.Window().Get("navigator") }

func query(selector string) app.Value { return document().Call("querySelector", selector) }

// try turns a JavaScript exception, which reaches Go as a panic, into an error.
func try(f func()) (err error) {
	defer func() {
		if thrown := recover(); thrown != nil {
			err = fmt.Errorf("%v", thrown)
		}
	}()
	f()
	return nil
}

// callback makes f callable from JavaScript, with its first argument.
func callback(f func(app.Value)) app.Func {
	return app.FuncOf(func(_ app.Value, args []app.Value) any {
		f(append(args, app.Undefined())[0])
		return nil
	})
}

// await calls done when a promise settles. The error's text is the name of the exception.
func await(promise app.Value, done func(app.Value, error)) {
	var fulfilled, rejected app.Func
	settle := func(value app.Value, err error) {
		fulfilled.Release()
		rejected.Release()
		done(value, err)
	}
	fulfilled = callback(func(value app.Value) { settle(value, nil) })
	rejected = callback(func(reason app.Value) {
		name := "Error"
		if reason.Type() == app.TypeObject {
			name = reason.Get("name").String()
		}
		settle(app.Undefined(), errors.New(name))
	})
	promise.Call("then", fulfilled, rejected)
}

// userActivated reports whether the player has pressed anything yet. Until then browsers refuse sound and vibration.
func userActivated() bool {
	activation := navigator().Get("userActivation")
	return !activation.Truthy() || activation.Get("hasBeenActive").Bool()
}
