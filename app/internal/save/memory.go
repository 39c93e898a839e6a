package save

// Memory is a Storage that lasts as long as the program, for where there is no browser.
type Memory map[string]string

// Get returns the value of key.
func (m Memory) Get(key string) (value string, found bool, err error) {
	value, found = m[key]
	return value, found, nil
}

// Set gives key a value.
func (m Memory) Set(key, value string) error {
	m[key] = value
	return nil
}
