package sudoku.adapters.http;

/** Something that one request holds until it ends, such as a place or a share of the memory. */
interface Holding extends AutoCloseable {
    @Override
    void close();
}
