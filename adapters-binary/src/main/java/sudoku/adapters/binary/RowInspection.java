package sudoku.adapters.binary;

import java.io.IOException;
import javax.xml.stream.XMLStreamReader;
import org.dhatim.fastexcel.reader.CellAddress;

/** Counts what the rows of one sheet will cost fastexcel, and refuses the numbers that it would trust blindly. */
final class RowInspection {
    private static final int COLUMNS = 16_384;
    private static final int LONGEST_NUMBER = 1_000;
    private static final long STEPS_FOR_A_COLUMN = 8;

    /** What the library keeps for a formula that fills a range, beside its text. */
    private static final int RANGE_BYTES = 256;

    private final Tally tally;
    private int width;
    private int column;
    private String type = "";
    private boolean awaitsValue;
    private boolean fillsRange;
    private long arrayFormulas;
    private long longestRangeFormula;
    private long formulasInRow;

    RowInspection(Tally tally) {
        this.tally = tally;
    }

    void start(XMLStreamReader xml) throws IOException {
        switch (xml.getLocalName()) {
            case "row" -> {
                column = -1;
                formulasInRow = 0;
                tally.spend(width); // each row is made as wide as the widest before it
            }
            case "c" -> {
                String address = xml.getAttributeValue(null, "r");
                int next = address == null ? column + 1 : new CellAddress(address).getColumn();
                if (next <= column || next >= COLUMNS) {
                    throw Refusal.damaged("a cell is out of order, or past column XFD");
                }
                tally.spend(STEPS_FOR_A_COLUMN * (next - column)); // the empty ones are filled in too
                column = next;
                width = Math.max(width, column + 1);
                String declared = xml.getAttributeValue(null, "t");
                type = declared == null ? "n" : declared;
                tally.spend(arrayFormulas); // each cell is looked for in all of them
            }
            case "f" -> {
                awaitsValue = type.equals("n");
                fillsRange = xml.getAttributeValue(null, "ref") != null;
                arrayFormulas += "array".equals(xml.getAttributeValue(null, "t")) ? 1 : 0;
                // A shared formula is written out for each of its cells.
                Limit.PIECE.check(++formulasInRow * longestRangeFormula);
                tally.spend(longestRangeFormula);
            }
            default -> {}
        }
    }

    void end(String element, CharSequence text) throws IOException {
        switch (element) {
            case "f" -> {
                if (fillsRange) {
                    tally.hold(RANGE_BYTES + 2L * text.length());
                    longestRangeFormula = Math.max(longestRangeFormula, text.length());
                }
            }
            case "v" -> value(text);
            case "c" -> {
                tally.lacksStoredValues |= awaitsValue;
                awaitsValue = false;
            }
            default -> {}
        }
    }

    private void value(CharSequence text) throws Refusal {
        if (text.length() == 0) {
            return;
        }
        awaitsValue = false;
        if (type.equals("s")) {
            tally.lastStringUsed = Math.max(tally.lastStringUsed, Integer.parseInt(text, 0, text.length(), 10));
        } else if (type.equals("n") && text.length() > LONGEST_NUMBER) {
            throw Refusal.damaged("a number has more than " + LONGEST_NUMBER + " digits");
        }
    }
}
