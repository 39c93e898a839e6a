package bundle

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"strings"
)

// The scripts are written as modules, but shipped as one classic script,
// because a module cannot run before the first paint. Only this much of the
// module syntax is understood: named imports, and exported declarations.
var (
	scriptImport      = regexp.MustCompile(`(?m)^import \{(?:\s*\w+\s*,)*\s*\w*\s*\} from "(\.[^"]+)";`)
	scriptExport      = regexp.MustCompile(`(?m)^export ((?:const|let|class|function|async) )`)
	scriptUnsupported = regexp.MustCompile(`(?m)^(?:import|export)\b.*`)
	scriptDeclaration = regexp.MustCompile(`(?m)^(?:const|let|class|(?:async )?function) (\w+)`)
	scriptComment     = regexp.MustCompile(`(?m)^[ \t]*(?://.*|/\*(?s:.*?)\*/)`)
)

// joinScript returns one script: prelude, then entry after all that it
// imports. They find the JSON form of build in the constant BUILD.
func joinScript[Build any](sources fs.FS, entry string, prelude []byte, build Build) ([]byte, error) {
	constants, err := json.Marshal(build)
	if err != nil {
		return nil, err
	}
	modules := script{sources: sources, joined: map[string]bool{}, declaredIn: map[string]string{}}
	if err := modules.add(entry); err != nil {
		return nil, err
	}
	return fmt.Appendf(nil, "%s(() => {\n\"use strict\";\nconst BUILD = %s;\n%s})();\n",
		squeeze(string(prelude), scriptComment), constants, modules.text.String()), nil
}

type script struct {
	sources    fs.FS
	joined     map[string]bool
	declaredIn map[string]string
	text       strings.Builder
}

func (s *script) add(name string) error {
	if s.joined[name] {
		return nil
	}
	s.joined[name] = true
	source, err := fs.ReadFile(s.sources, name)
	if err != nil {
		return err
	}
	for _, match := range scriptImport.FindAllStringSubmatch(string(source), -1) {
		if err := s.add(path.Join(path.Dir(name), match[1])); err != nil {
			return err
		}
	}
	code := scriptExport.ReplaceAllString(scriptImport.ReplaceAllString(string(source), ""), "$1")
	if line := scriptUnsupported.FindString(code); line != "" {
		return fmt.Errorf("%s: only named imports and exported declarations can be joined, not: %s", name, line)
	}
	for _, match := range scriptDeclaration.FindAllStringSubmatch(code, -1) {
		if other, taken := s.declaredIn[match[1]]; taken {
			return fmt.Errorf("%s and %s both declare %s, and share one scope once joined", other, name, match[1])
		}
		s.declaredIn[match[1]] = name
	}
	s.text.WriteString(squeeze(code, scriptComment))
	return nil
}
