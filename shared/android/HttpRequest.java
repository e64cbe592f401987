package app;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.net.HttpURLConnection;
import java.net.Proxy;
import java.net.URL;

/**
 * One request to the leaderboard, which the game leaves as ID.request and collects as ID.reply.
 * shared/src/platform/http.rs says what the files hold, and what a request keeps to.
 *
 * <p>It uses nothing of Android's, so the tests can run it on a desktop.
 */
final class HttpRequest extends Thread {
    private static final int MILLISECONDS = 60_000;
    private static final int MAX_BYTES = 8 << 20;

    private final File file;

    private HttpRequest(File file) {
        this.file = file;
    }

    /** Starts each request that is waiting in the folder. */
    static void startAll(File folder) {
        File[] files = folder.listFiles();
        for (File file : files == null ? new File[0] : files) {
            File taken = withSuffix(file, "taken");
            if (file.getName().endsWith(".request") && file.renameTo(taken)) {
                new HttpRequest(taken).start();
            }
        }
    }

    private static File withSuffix(File file, String suffix) {
        return new File(file.getParentFile(), file.getName().replaceFirst("[a-z]+$", suffix));
    }

    @Override
    public void run() {
        try {
            byte[] reply = send();
            try (OutputStream out = new FileOutputStream(file)) {
                out.write(reply);
            }
            file.renameTo(withSuffix(file, "reply"));
        } catch (IOException | RuntimeException noAnswer) {
            file.renameTo(withSuffix(file, "failed"));
        }
    }

    private byte[] send() throws IOException {
        try (RandomAccessFile request = new RandomAccessFile(file, "r")) {
            String method = request.readLine();
            URL address = new URL(request.readLine());
            String token = request.readLine();
            byte[] body = new byte[(int) (request.length() - request.getFilePointer())];
            request.readFully(body);

            HttpURLConnection connection = (HttpURLConnection) address.openConnection(Proxy.NO_PROXY);
            try {
                connection.setConnectTimeout(MILLISECONDS);
                connection.setReadTimeout(MILLISECONDS);
                connection.setInstanceFollowRedirects(false);
                if (!token.isEmpty()) {
                    connection.setRequestProperty("Authorization", "Bearer " + token);
                }
                if (method.equals("POST")) {
                    connection.setRequestProperty("Content-Type", "application/octet-stream");
                    connection.setDoOutput(true);
                    connection.getOutputStream().write(body);
                }
                return replyOf(connection);
            } finally {
                connection.disconnect();
            }
        }
    }

    private static byte[] replyOf(HttpURLConnection connection) throws IOException {
        int status = connection.getResponseCode();
        ByteArrayOutputStream reply = new ByteArrayOutputStream();
        new DataOutputStream(reply).writeShort(status);
        try (InputStream in = status < 400 ? connection.getInputStream() : connection.getErrorStream()) {
            byte[] buffer = new byte[1 << 14];
            for (int count; in != null && (count = in.read(buffer)) > 0; ) {
                reply.write(buffer, 0, count);
                if (reply.size() > MAX_BYTES) {
                    throw new IOException("the reply is too long");
                }
            }
        }
        return reply.toByteArray();
    }
}
