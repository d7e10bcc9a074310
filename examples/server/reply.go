package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log"
	"net/http"

	"github.com/houserules/houserules"
)

const maxBody = 4096

// A refusalError is an error that the client is told, with its HTTP status.
type refusalError struct {
	status int
	error
}

var (
	errToken   = refuse(http.StatusUnauthorized, `this needs a seat's token, as "Authorization: Bearer TOKEN"`)
	errNoMatch = refuse(http.StatusNotFound, "there is no such match")
	errDamaged = refuse(http.StatusInternalServerError, "this match's file cannot be read, and was left as it is: see the server's log")
)

func refuse(status int, format string, args ...any) error {
	return refusalError{status, fmt.Errorf(format, args...)}
}

// A handler answers a request, or returns why it cannot.
type handler func(http.ResponseWriter, *http.Request) error

func (h handler) ServeHTTP(w http.ResponseWriter, req *http.Request) {
	w.Header().Set("Cache-Control", "no-store")
	err := h(w, req)
	if err == nil {
		return
	}
	r, ok := errors.AsType[refusalError](err)
	if !ok {
		log.Print(err)
		r = refusalError{http.StatusInternalServerError, errors.New("the server failed, and nothing has changed: see its log")}
	}
	reply(w, r.status, map[string]string{"error": houserules.Reason(r.error)})
}

func reply(w http.ResponseWriter, status int, body any) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(body) // It fails only if the client has gone.
}

// decode reads a request's body, which must be one JSON object with no unknown field.
func decode(w http.ResponseWriter, req *http.Request, body any) error {
	data, err := io.ReadAll(http.MaxBytesReader(w, req.Body, maxBody))
	if _, ok := errors.AsType[*http.MaxBytesError](err); ok {
		return refuse(http.StatusRequestEntityTooLarge, "a body can have at most %d bytes", maxBody)
	}
	if err != nil || !json.Valid(data) {
		return refuse(http.StatusBadRequest, "the body must be one JSON object")
	}
	dec := json.NewDecoder(bytes.NewReader(data))
	dec.DisallowUnknownFields()
	if err := dec.Decode(body); err != nil {
		return refuse(http.StatusBadRequest, "the body has a wrong field: %w", err)
	}
	return nil
}
