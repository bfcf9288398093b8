package sudoku.adapters.http;

import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The files that the page loads, each a resource under {@code page/}. */
final class PageFiles {
    /** A plain name, so that no path leads out of that folder. */
    private static final Pattern PATH = Pattern.compile("/[a-z-]+\\.(svg|css|js)");

    private static final Map<String, String> CONTENT_TYPES =
            Map.of("svg", "image/svg+xml", "css", "text/css; charset=utf-8", "js", "text/javascript; charset=utf-8");

    private PageFiles() {}

    /** The content type of the file at a path, if the page has one there. */
    static Optional<String> contentTypeAt(String path) {
        Matcher file = PATH.matcher(path);
        return file.matches() && PageFiles.class.getResource("page" + path) != null
                ? Optional.ofNullable(CONTENT_TYPES.get(file.group(1)))
                : Optional.empty();
    }
}
