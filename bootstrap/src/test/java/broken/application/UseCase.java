package broken.application;

import broken.adapters.cli.Command;
import com.google.inject.Singleton;

@Singleton
public final class UseCase implements Port {
    Command adapter;
}
