package drive

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/chromedp/cdproto/accessibility"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
)

var controlRoles = []string{"button", "link", "tab", "radio", "checkbox", "switch", "menuitem", "DisclosureTriangle"}

// A Node is one thing that a screen reader is told about.
type Node struct {
	Role, Name, Description string
	// States holds properties such as "checked", "focused" and "live".
	States map[string]string

	element cdp.BackendNodeID
}

// Disabled reports whether the node is disabled, natively or by ARIA.
func (n Node) Disabled() bool { return n.States["disabled"] == "true" }

// Tree returns the accessibility tree in reading order, without the nodes that
// the browser ignores.
func (p *Page) Tree() []Node {
	p.t.Helper()
	nodes, err := p.tree()
	p.check("reading the accessibility tree", err)
	return nodes
}

func (p *Page) tree() ([]Node, error) {
	full, err := call(p, accessibility.GetFullAXTree, accessibility.GetFullAXTreeParams{})
	if err != nil || len(full.Nodes) == 0 {
		return nil, err
	}
	byID := map[accessibility.NodeID]*accessibility.Node{}
	for _, n := range full.Nodes {
		byID[n.NodeID] = n
	}
	var nodes []Node
	var walk func(*accessibility.Node)
	walk = func(n *accessibility.Node) {
		if n == nil || plain(n.Role) == "InlineTextBox" { // These repeat their parent's text.
			return
		}
		if !n.Ignored {
			nodes = append(nodes, newNode(n))
		}
		for _, child := range n.ChildIDs {
			walk(byID[child])
		}
	}
	walk(full.Nodes[0])
	return nodes, nil
}

func newNode(n *accessibility.Node) Node {
	states := map[string]string{}
	for _, property := range n.Properties {
		states[string(property.Name)] = plain(property.Value)
	}
	return Node{
		Role: plain(n.Role), Name: plain(n.Name), Description: plain(n.Description),
		States: states, element: n.BackendDOMNodeID,
	}
}

func plain(v *accessibility.Value) string {
	if v == nil {
		return ""
	}
	var text string
	if json.Unmarshal(v.Value, &text) != nil {
		return string(v.Value)
	}
	return strings.TrimSpace(text)
}

// control finds the one control with this name, within the open dialog if any.
func (p *Page) control(name string) (Node, error) {
	nodes, err := p.tree()
	if err != nil {
		return Node{}, err
	}
	var found []Node
	var others []string
	for _, n := range nodes {
		if !slices.Contains(controlRoles, n.Role) {
			continue
		}
		if n.Name != name {
			others = append(others, n.Name)
			continue
		}
		inScope, err := callOn[bool](p, n, `function () {
			return !document.querySelector("dialog[open]") || this.closest("dialog[open]") !== null;
		}`)
		if err != nil {
			return Node{}, err
		}
		if inScope {
			found = append(found, n)
		}
	}
	if len(found) != 1 {
		return Node{}, fmt.Errorf("%d controls have that name; the others are %q", len(found), others)
	}
	return found[0], nil
}

// callOn calls a JavaScript function with the node's element as this.
func callOn[T any](p *Page, n Node, function string) (T, error) {
	resolved, err := call(p, dom.ResolveNode, dom.ResolveNodeParams{BackendNodeID: n.element})
	if err != nil {
		var none T
		return none, err
	}
	return run(p, chromedp.CallFunctionOn[T](function, func(params *runtime.CallFunctionOnParams) {
		params.ObjectID, params.AwaitPromise = resolved.Object.ObjectID, new(true)
	}))
}
