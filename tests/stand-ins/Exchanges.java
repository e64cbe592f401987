package app;

import java.io.File;

/** Exchanges FOLDER: does for the emulated app what the activity's startExchanges does. */
final class Exchanges {
    public static void main(String[] arguments) throws InterruptedException {
        while (true) {
            Exchange.startAll(new File(arguments[0]));
            Thread.sleep(50);
        }
    }
}
