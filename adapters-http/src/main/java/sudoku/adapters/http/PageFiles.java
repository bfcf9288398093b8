package sudoku.adapters.http;

import java.util.List;

/** The files that the page loads, each a resource under {@code page/}. Nothing else there is served by name. */
final class PageFiles {
    static final List<String> NAMES = List.of(
            "icon.svg",
            "controls.css",
            "grid.css",
            "marks.css",
            "narrow.css",
            "page.css",
            "result.css",
            "actions.js",
            "boxes.js",
            "dom.js",
            "editing.js",
            "examples.js",
            "grid.js",
            "history.js",
            "keeping.js",
            "lines.js",
            "notice.js",
            "pad.js",
            "page.js",
            "reader.js",
            "result.js",
            "rules.js",
            "saved-form.js",
            "server.js",
            "state.js",
            "storage.js",
            "text-box.js",
            "verdict.js",
            "words.js");

    private PageFiles() {}

    static String contentType(String name) {
        return switch (name.substring(name.lastIndexOf('.'))) {
            case ".svg" -> "image/svg+xml";
            case ".css" -> "text/css; charset=utf-8";
            case ".js" -> "text/javascript; charset=utf-8";
            default -> throw new IllegalArgumentException("no content type for " + name);
        };
    }
}
