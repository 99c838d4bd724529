package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/puzzlepress/puzzlepress/cmd/internal/press"
	"github.com/puzzlepress/puzzlepress/cmd/internal/terminal"
	"github.com/puzzlepress/puzzlepress/internal/folder"
	"github.com/puzzlepress/puzzlepress/internal/section"
)

func (v *verifyCommand) openCertificates() error {
	path := v.certificates.Folder
	if path == "" {
		return nil
	}
	v.certificates.Store = v.files.WriteNow
	if err := os.MkdirAll(path, 0o777); err != nil {
		return fmt.Errorf("cannot make the folder %s for --certificate: %w", path, folder.Cause(err))
	}
	return nil
}

// certify writes a puzzle's certificate, if one is wanted. The verdict stands without it.
func (v *verifyCommand) certify(ctx context.Context, j section.Judged) *press.Certificate {
	if v.certificates.Store == nil {
		return nil
	}
	certificate, err := v.press.Certify(ctx, j, &v.certificates)
	if err != nil {
		v.fail(j.Blame(err))
	}
	return certificate
}

func writeCertificate(w io.Writer, c *press.Certificate) {
	if c != nil {
		fmt.Fprintln(w, terminal.Safe(strings.TrimSuffix("  certificate: "+c.Formula+" "+c.Proof, " ")))
	}
}
