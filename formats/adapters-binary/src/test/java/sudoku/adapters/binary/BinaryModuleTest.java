package sudoku.adapters.binary;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.inject.Guice;
import com.google.inject.Key;
import com.google.inject.Module;
import com.google.inject.multibindings.Multibinder;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.HashSet;
import java.util.Set;
import org.junit.jupiter.api.Test;
import sudoku.adapters.format.InputFormat;

class BinaryModuleTest {
    private static final Key<Set<InputFormat>> FORMATS = new Key<>() {};
    private static final String PACKAGE = "sudoku.adapters.binary.";

    @Test
    void itAddsTheFormatsThatItAlsoOffersWithoutGuiceToASetThatOthersDeclare() {
        Module host = binder -> Multibinder.newSetBinder(binder, InputFormat.class);

        assertThat(Guice.createInjector(host, new BinaryModule()).getInstance(FORMATS))
                .hasSize(2)
                .isEqualTo(BinaryModule.formats());
    }

    @Test
    void bindingAndRecognisingLoadNoReaderAndNoLibrary() throws Exception {
        try (Recording loader = new Recording()) {
            Module module = loader.loadClass(BinaryModule.class.getName())
                    .asSubclass(Module.class)
                    .getConstructor()
                    .newInstance();

            assertThat(Guice.createInjector(module).getInstance(FORMATS))
                    .noneMatch(format -> format.recognises(new byte[16]));
            assertThat(loader.asked)
                    .filteredOn(name -> !name.matches("(java|com.google|org.jspecify|sudoku.adapters.format)\\..*"))
                    .containsOnly(PACKAGE + "BinaryModule", PACKAGE + "BinaryFormat", PACKAGE + "BinaryFormat$Opener");
        }
    }

    /** Loads this module's classes afresh, and notes every class that they ask for. */
    private static final class Recording extends URLClassLoader {
        final Set<String> asked = new HashSet<>();

        Recording() {
            super(new URL[] {
                BinaryModule.class.getProtectionDomain().getCodeSource().getLocation()
            });
        }

        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            asked.add(name);
            if (!name.startsWith(PACKAGE)) {
                return super.loadClass(name, resolve);
            }
            Class<?> loaded = findLoadedClass(name);
            return loaded == null ? findClass(name) : loaded;
        }
    }
}
