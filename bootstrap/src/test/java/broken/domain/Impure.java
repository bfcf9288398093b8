package broken.domain;

import java.io.File;
import java.net.Socket;
import java.nio.file.Path;

final class Impure {
    File file;
    Socket socket;
    Path path;

    ProcessBuilder reachOut(Exception failure) {
        System.out.println(System.getenv("HOME"));
        failure.printStackTrace();
        Runtime.getRuntime().halt(1);
        return new ProcessBuilder();
    }
}
