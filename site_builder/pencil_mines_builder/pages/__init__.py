"""The HTML pages, with the templates, styles and scripts that they are made from."""
