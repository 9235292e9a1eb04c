"""A package, because each forked kernel would import a plain main module all over again."""
