package sudoku.adapters.http;

import java.util.List;

/** The files that the page loads, each a resource under {@code page/}. Nothing else there is served by name. */
final class PageFiles {
    static final List<String> NAMES = List.of(
            "icon.svg",
            "board-list.css",
            "clues.css",
            "colours.css",
            "controls.css",
            "grid.css",
            "marks.css",
            "notice.css",
            "page.css",
            "result.css",
            "screens.css",
            "variant-card.css",
            "actions.js",
            "advice.js",
            "board-list.js",
            "boards.js",
            "boxes.js",
            "cell-shapes.js",
            "clues.js",
            "dom.js",
            "edge-shapes.js",
            "editing.js",
            "examples.js",
            "geometry.js",
            "grid.js",
            "history.js",
            "keeping.js",
            "line-shapes.js",
            "lines.js",
            "notice.js",
            "opener.js",
            "pad.js",
            "page.js",
            "pen.js",
            "progress.js",
            "reader.js",
            "result.js",
            "rules.js",
            "saved-form.js",
            "server.js",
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
