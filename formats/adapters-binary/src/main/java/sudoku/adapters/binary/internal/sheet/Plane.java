package sudoku.adapters.binary.internal.sheet;

import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.function.LongConsumer;

/** A byte for each cell of a sheet, 0 until it is set. Only the stretches of columns that are used take memory. */
final class Plane {
    /** The rows of one stretch. */
    private static final int STRETCH = 256;

    private static final int ARRAY_BYTES = 16;
    private static final int REFERENCE_BYTES = 4;
    private static final byte[] UNUSED = {};
    private static final byte[][] NO_COLUMNS = {};

    private final LongConsumer hold;

    /** By band of rows, and then by column. */
    private byte[][][] bands = {};

    @FunctionalInterface
    interface Visitor {
        void visit(int row, int column);
    }

    /** @param hold is told of the bytes before they are taken */
    Plane(LongConsumer hold) {
        this.hold = hold;
    }

    /** Any place may be asked for, on the sheet or off it. */
    int get(int row, int column) {
        if (row < 0 || column < 0 || row / STRETCH >= bands.length) {
            return 0;
        }
        byte[][] band = bands[row / STRETCH];
        return column < band.length && band[column].length > 0 ? band[column][row % STRETCH] & 0xFF : 0;
    }

    boolean has(int row, int column, int bits) {
        return (get(row, column) & bits) != 0;
    }

    void add(int row, int column, int bits) {
        set(row, column, get(row, column) | bits);
    }

    void set(int row, int column, int value) {
        if (value != get(row, column)) {
            stretch(row / STRETCH, column)[row % STRETCH] = (byte) value;
        }
    }

    private byte[] stretch(int band, int column) {
        bands = reaching(bands, band, NO_COLUMNS);
        bands[band] = reaching(bands[band], column, UNUSED);
        if (bands[band][column].length == 0) {
            hold.accept(ARRAY_BYTES + STRETCH);
            bands[band][column] = new byte[STRETCH];
        }
        return bands[band][column];
    }

    private <T> T[] reaching(T[] array, int index, T filler) {
        if (index < array.length) {
            return array;
        }
        int length = Math.max(index + 1, array.length * 3 / 2);
        hold.accept((long) REFERENCE_BYTES * (length - array.length));
        T[] longer = Arrays.copyOf(array, length);
        Arrays.fill(longer, array.length, length, filler);
        return longer;
    }

    /** How many cells of an area are not 0, and are such. */
    int count(Area area, IntPredicate such) {
        int[] count = {0};
        forEach(area, (row, column) -> count[0] += such.test(get(row, column)) ? 1 : 0);
        return count[0];
    }

    /** Visits the cells of an area that are not 0, in no stated order. */
    void forEach(Area area, Visitor visitor) {
        int top = Math.max(area.top(), 0);
        for (int band = top / STRETCH; band < bands.length && band * STRETCH < area.bottom(); band++) {
            int from = Math.max(top, band * STRETCH);
            int to = Math.min(area.bottom(), (band + 1) * STRETCH);
            for (int column = Math.max(area.left(), 0); column < Math.min(area.right(), bands[band].length); column++) {
                byte[] stretch = bands[band][column];
                for (int row = from; stretch.length > 0 && row < to; row++) {
                    if (stretch[row % STRETCH] != 0) {
                        visitor.visit(row, column);
                    }
                }
            }
        }
    }
}
