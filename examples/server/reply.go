package main

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log"
	"net/http"

	"github.com/houserules/houserules"
	"github.com/houserules/houserules/examples/internal/files"
)

const maxBody = 4096

// A refusalError is an error that the client is told, with its HTTP status.
type refusalError struct {
	status int
	error
}

func refuse(status int, format string, args ...any) error {
	return refusalError{status, fmt.Errorf(format, args...)}
}

// A handler answers a request, or returns why it cannot.
type handler func(http.ResponseWriter, *http.Request) error

func (h handler) ServeHTTP(w http.ResponseWriter, req *http.Request) {
	w.Header().Set("Cache-Control", "no-store")
	err := h(w, req)
	if r, ok := errors.AsType[refusalError](err); ok {
		reply(w, r.status, map[string]string{"error": houserules.Reason(r.error)})
	} else if err != nil {
		log.Print(err)
		reply(w, http.StatusInternalServerError, map[string]string{"error": "the server failed, and nothing has changed: see its log"})
	}
}

func reply(w http.ResponseWriter, status int, body any) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(body) // It fails only if the client has gone.
}

func decode(req *http.Request, body any) error {
	data, err := io.ReadAll(req.Body)
	if _, ok := errors.AsType[*http.MaxBytesError](err); ok {
		return refuse(http.StatusRequestEntityTooLarge, "a body can have at most %d bytes", maxBody)
	}
	if err := cmp.Or(err, files.DecodeJSON(data, body)); err != nil {
		return refuse(http.StatusBadRequest, "cannot read the body: %w", err)
	}
	return nil
}
