package sudoku.adapters.http;

import java.util.List;

/** The files that the page loads, each a resource under {@code page/}. Nothing else there is served by name. */
final class PageFiles {
    static final List<String> NAMES = List.of(
            "icon.svg",
            "clues.css",
            "controls.css",
            "grid.css",
            "marks.css",
            "page.css",
            "result.css",
            "screens.css",
            "actions.js",
            "advice.js",
            "board-list.js",
            "boards.js",
            "boxes.js",
            "clues.js",
            "dom.js",
            "editing.js",
            "examples.js",
            "geometry.js",
            "grid.js",
            "history.js",
            "keeping.js",
            "lines.js",
            "notice.js",
            "opener.js",
            "pad.js",
            "page.js",
            "progress.js",
            "reader.js",
            "result.js",
            "rules.js",
            "saved-form.js",
            "server.js",
            "shapes.js",
            "state.js",
            "storage.js",
            "text-box.js",
            "variant-card.js",
            "variant-examples.js",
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
