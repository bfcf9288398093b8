package sudoku.bootstrap;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.util.concurrent.Uninterruptibles;
import java.io.ByteArrayInputStream;
import java.util.function.Supplier;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import sudoku.adapters.format.read.BoardReader;

/** What makes the program start sooner. None of it changes what the program does. */
final class QuickStart {
    private QuickStart() {}

    /** Guice takes long to start, so picocli and the reader load their classes on another core meanwhile. */
    static <T> T during(Supplier<T> wiring) {
        // Generated classes make Java 25 print warnings; they and Guice's line numbers also slow the start.
        System.setProperty("guice_bytecode_gen_option", "DISABLED");
        System.setProperty("guice_include_stack_traces", "OFF");
        // picocli would load java.sql and java.time for converters that no option uses.
        System.setProperty("picocli.converters.excludes", "java\\.(sql|time).*");
        Thread warmUp = new Thread(QuickStart::warmUp, "sudoku-warm-up");
        warmUp.start();
        T wired = wiring.get();
        Uninterruptibles.joinUninterruptibly(warmUp);
        return wired;
    }

    private static void warmUp() {
        new CommandLine(CommandSpec.create()).parseArgs();
        BoardReader.open(new ByteArrayInputStream(".".repeat(81).getBytes(UTF_8)));
    }
}
