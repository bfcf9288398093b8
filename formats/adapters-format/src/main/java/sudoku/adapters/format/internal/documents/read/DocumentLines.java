package sudoku.adapters.format.internal.documents.read;

import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.List;

/** An input with a link or a JSON document on each line. A bad line costs no other its report. */
final class DocumentLines implements Documents {
    private final Reader in;
    private final char[] piece = new char[32 * 1024];

    /** Of a line that is too long, one character more than the limit is kept. */
    private final StringBuilder text = new StringBuilder();

    private long line = 1;
    private long skippedLines;

    /** The CRs straight before. The first has ended a line, and so do the others unless an LF follows. */
    private long returns;

    private boolean ended;

    DocumentLines(Reader in) {
        this.in = in;
    }

    @Override
    public List<Unparsed> next() throws IOException {
        List<Unparsed> batch = new ArrayList<>();
        while (!ended && batch.isEmpty()) {
            int length = in.read(piece);
            for (int at = 0; at < length; at++) {
                take(piece[at], batch);
            }
            ended = length < 0;
            if (ended && !text.isEmpty()) {
                endLine(batch);
            }
        }
        return batch;
    }

    private void take(char c, List<Unparsed> batch) {
        if (c == '\r' || c == '\n') {
            if (returns == 0) {
                endLine(batch);
            }
            returns = c == '\r' ? returns + 1 : 0;
            return;
        }
        if (returns > 0) {
            line += returns - 1;
            skippedLines += returns - 1;
            returns = 0;
        }
        if (text.length() <= Unparsed.MAX_LENGTH) {
            text.append(c);
        }
    }

    private void endLine(List<Unparsed> batch) {
        // Files that were joined keep their byte-order marks.
        String content = text.toString().replace('\uFEFF', ' ').strip();
        if (text.length() > Unparsed.MAX_LENGTH) {
            batch.add(Unparsed.refused(line, "the line is longer than 1 MiB"));
        } else if (content.isEmpty() || content.startsWith("#")) {
            skippedLines++;
        } else {
            batch.add(Unparsed.of(line, content));
        }
        text.setLength(0);
        line++;
    }

    @Override
    public long line() {
        return line;
    }

    @Override
    public long skippedLines() {
        return skippedLines;
    }
}
