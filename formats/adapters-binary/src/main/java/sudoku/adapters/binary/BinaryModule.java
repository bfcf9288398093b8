package sudoku.adapters.binary;

import com.google.inject.AbstractModule;
import com.google.inject.multibindings.Multibinder;
import java.util.Set;
import sudoku.adapters.format.InputFormat;

/**
 * Adds {@code npy} and {@code xlsx} to an injector's set of {@link InputFormat}s, and binds nothing else. The formats
 * are thread-safe, and load their libraries only when they open an input. They refuse what they cannot read, or what
 * passes their limits, with an {@link java.io.IOException} whose message is for the user.
 */
public final class BinaryModule extends AbstractModule {
    /** Keeps no state. */
    public BinaryModule() {}

    /** The same formats, for a host that has no injector. */
    public static Set<InputFormat> formats() {
        return Set.of(BinaryFormat.NPY, BinaryFormat.XLSX);
    }

    @Override
    protected void configure() {
        Multibinder<InputFormat> formats = Multibinder.newSetBinder(binder(), InputFormat.class);
        formats.addBinding().toInstance(BinaryFormat.NPY);
        formats.addBinding().toInstance(BinaryFormat.XLSX);
    }
}
