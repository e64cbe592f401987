package app;

import java.io.File;

/** HttpRequests FOLDER: does for the emulated app what the activity's startRequests does. */
final class HttpRequests {
    public static void main(String[] arguments) throws InterruptedException {
        while (true) {
            HttpRequest.startAll(new File(arguments[0]));
            Thread.sleep(50);
        }
    }
}
