package app;

import android.app.Activity;
import android.content.ActivityNotFoundException;
import android.content.ClipData;
import android.content.Intent;
import android.content.res.Configuration;
import android.database.Cursor;
import android.graphics.Color;
import android.graphics.Insets;
import android.media.AudioManager;
import android.net.Uri;
import android.os.Build;
import android.os.Bundle;
import android.os.Process;
import android.os.SystemClock;
import android.provider.OpenableColumns;
import android.provider.Settings;
import android.system.ErrnoException;
import android.system.Os;
import android.util.DisplayMetrics;
import android.view.HapticFeedbackConstants;
import android.view.KeyEvent;
import android.view.MotionEvent;
import android.view.SurfaceHolder;
import android.view.View;
import android.view.WindowInsets;
import android.view.WindowInsetsController;
import android.widget.FrameLayout;
import android.widget.Toast;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Locale;
import quad_native.QuadNative;

/**
 * The other half of shared/src/platform/android/, around miniquad's view.
 *
 * <p>It does not extend miniquad's activity, which passes on a resume that has no surface. miniquad
 * then spins a core until there is one, even after the next pause.
 *
 * <p>It has no lambdas, because the dexer that works without an SDK cannot take them.
 */
public class GameActivity extends Activity implements View.OnApplyWindowInsetsListener {
    private static final int EXPORT = 1;
    private static final int CHOOSE = 2;
    /** Past the largest replay, by which the game knows an oversized one. */
    private static final int FILE_LIMIT = 9 << 20;
    /** Of the files that are chosen together, those after this many bytes are left out. */
    private static final int TOTAL_LIMIT = 32 << 20;
    /** Well short of the five seconds after which Android calls an app unresponsive. */
    private static final int MAX_MILLISECONDS_TO_STOP = 1500;

    static {
        System.loadLibrary("game");
    }

    private boolean isInFront;
    private boolean hasSurface;
    /** As miniquad has been told. */
    private boolean isRunning;

    private static native boolean takeTypingKey(int scanCode, boolean isDown, int metaState, int label, int typed);

    private static native void noteTouch(int millisecondsAgo);

    private static native void describeDevice(float density, boolean isDark, String language);

    private static native void waitUntilStopped(int mostMilliseconds);

    @Override
    public void onCreate(Bundle state) {
        super.onCreate(state);
        float animation = Settings.Global.getFloat(getContentResolver(), Settings.Global.ANIMATOR_DURATION_SCALE, 1);
        try {
            Os.setenv("ARCADE_FILES", getFilesDir().getPath(), true);
            Os.setenv("ARCADE_REDUCED_MOTION", String.valueOf(animation == 0), true);
            Os.setenv("ARCADE_SOUND_RATE", soundProperty(AudioManager.PROPERTY_OUTPUT_SAMPLE_RATE), true);
            Os.setenv("ARCADE_SOUND_FRAMES", soundProperty(AudioManager.PROPERTY_OUTPUT_FRAMES_PER_BUFFER), true);
        } catch (ErrnoException error) {
            throw new IllegalStateException(error);
        }
        describe(getResources().getConfiguration());
        setVolumeControlStream(AudioManager.STREAM_MUSIC);
        FrameLayout frame = new FrameLayout(this);
        frame.setBackgroundColor(Color.BLACK);
        frame.setOnApplyWindowInsetsListener(this);
        frame.addView(new GameView());
        setContentView(frame);
        QuadNative.activityOnCreate(this);
    }

    /** "null" where the system does not say. */
    private String soundProperty(String name) {
        return String.valueOf(((AudioManager) getSystemService(AUDIO_SERVICE)).getProperty(name));
    }

    private class GameView extends QuadSurface {
        GameView() {
            super(GameActivity.this);
        }

        @Override
        public void surfaceChanged(SurfaceHolder holder, int format, int width, int height) {
            super.surfaceChanged(holder, format, width, height);
            hasSurface = true;
            startOrStop();
        }

        @Override
        public void surfaceDestroyed(SurfaceHolder holder) {
            hasSurface = false;
            startOrStop();
            super.surfaceDestroyed(holder);
        }

        @Override
        public boolean onTouch(View view, MotionEvent event) {
            int action = event.getActionMasked();
            if (action == MotionEvent.ACTION_DOWN
                    || action == MotionEvent.ACTION_UP
                    || action == MotionEvent.ACTION_POINTER_DOWN
                    || action == MotionEvent.ACTION_POINTER_UP) {
                noteTouch((int) (SystemClock.uptimeMillis() - event.getEventTime()));
            }
            return super.onTouch(view, event);
        }

        @Override
        public boolean onKey(View view, int code, KeyEvent event) {
            boolean isDown = event.getAction() == KeyEvent.ACTION_DOWN;
            return takeTypingKey(event.getScanCode(), isDown, event.getMetaState(), event.getDisplayLabel(), event.getUnicodeChar())
                    || super.onKey(view, code, event);
        }
    }

    @Override
    public void onConfigurationChanged(Configuration changed) {
        super.onConfigurationChanged(changed);
        describe(changed);
    }

    private static void describe(Configuration system) {
        int night = system.uiMode & Configuration.UI_MODE_NIGHT_MASK;
        describeDevice(
                system.densityDpi / (float) DisplayMetrics.DENSITY_DEFAULT,
                night == Configuration.UI_MODE_NIGHT_YES,
                Locale.getDefault().getLanguage());
    }

    @Override
    protected void onResume() {
        super.onResume();
        isInFront = true;
        startOrStop();
    }

    @Override
    protected void onPause() {
        super.onPause();
        isInFront = false;
        startOrStop();
    }

    private void startOrStop() {
        if (isRunning == (isInFront && hasSurface)) {
            return;
        }
        isRunning = !isRunning;
        if (isRunning) {
            QuadNative.activityOnResume();
        } else {
            QuadNative.activityOnPause();
            waitUntilStopped(MAX_MILLISECONDS_TO_STOP);
        }
    }

    /** Keeps the surface clear of cut-outs. */
    @Override
    public WindowInsets onApplyWindowInsets(View view, WindowInsets insets) {
        if (Build.VERSION.SDK_INT >= 30) {
            Insets covered = insets.getInsets(WindowInsets.Type.systemBars() | WindowInsets.Type.displayCutout());
            view.setPadding(covered.left, covered.top, covered.right, covered.bottom);
        }
        // Before that, the system itself keeps a fullscreen window out of the cut-out.
        return insets;
    }

    /** The bars come back with every dialog, so they are hidden again each time. */
    @Override
    public void onWindowFocusChanged(boolean focused) {
        super.onWindowFocusChanged(focused);
        if (focused && Build.VERSION.SDK_INT >= 30) {
            WindowInsetsController bars = getWindow().getInsetsController();
            bars.setSystemBarsBehavior(WindowInsetsController.BEHAVIOR_SHOW_TRANSIENT_BARS_BY_SWIPE);
            bars.hide(WindowInsets.Type.systemBars());
        } else if (focused) {
            getWindow().getDecorView().setSystemUiVisibility(
                    View.SYSTEM_UI_FLAG_IMMERSIVE_STICKY
                            | View.SYSTEM_UI_FLAG_FULLSCREEN
                            | View.SYSTEM_UI_FLAG_HIDE_NAVIGATION);
        }
    }

    /** miniquad's view would swallow the volume keys. */
    @Override
    public boolean dispatchKeyEvent(KeyEvent event) {
        int key = event.getKeyCode();
        boolean volume = key == KeyEvent.KEYCODE_VOLUME_UP
                || key == KeyEvent.KEYCODE_VOLUME_DOWN
                || key == KeyEvent.KEYCODE_VOLUME_MUTE;
        return !volume && super.dispatchKeyEvent(event);
    }

    /** macroquad's state is global, so the next launch needs a new process. */
    @Override
    protected void onDestroy() {
        super.onDestroy();
        Process.killProcess(Process.myPid());
    }

    /** Called by the game. */
    public void leave() {
        finish();
    }

    /** Called by the game, when play begins. */
    public void keepAwake() {
        setKeepsAwake(true);
    }

    /** Called by the game, when play stops. */
    public void letSleep() {
        setKeepsAwake(false);
    }

    private void setKeepsAwake(final boolean keepsAwake) {
        runOnUiThread(new Runnable() {
            @Override
            public void run() {
                getWindow().getDecorView().setKeepScreenOn(keepsAwake);
            }
        });
    }

    /** Called by the game. It needs no permission, and obeys the system's setting. */
    public void buzz() {
        runOnUiThread(new Runnable() {
            @Override
            public void run() {
                getWindow().getDecorView().performHapticFeedback(HapticFeedbackConstants.LONG_PRESS);
            }
        });
    }

    /** Called by the game, once it has left a request for the leaderboard. */
    public void startRequests() {
        HttpRequest.startAll(new File(getFilesDir(), "requests"));
    }

    /** Called by the game, once it has put a file in the outbox. */
    public void exportFile() {
        Intent intent = new Intent(Intent.ACTION_CREATE_DOCUMENT);
        intent.setType("application/octet-stream");
        ask(intent.putExtra(Intent.EXTRA_TITLE, outgoing().getName()), EXPORT);
    }

    /** Called by the game, which then waits for the inbox to appear. */
    public void chooseFile() {
        ask(new Intent(Intent.ACTION_OPEN_DOCUMENT).setType("*/*"), CHOOSE);
    }

    /** The same, for a level with the files that it names. */
    public void chooseFiles() {
        Intent intent = new Intent(Intent.ACTION_OPEN_DOCUMENT).setType("*/*");
        ask(intent.putExtra(Intent.EXTRA_ALLOW_MULTIPLE, true), CHOOSE);
    }

    private void ask(Intent intent, int request) {
        try {
            startActivityForResult(intent.addCategory(Intent.CATEGORY_OPENABLE), request);
        } catch (ActivityNotFoundException error) {
            complain(error);
        }
    }

    @Override
    protected void onActivityResult(int request, int result, Intent answer) {
        if (result != RESULT_OK || answer == null) {
            return;
        }
        try {
            if (request == EXPORT && answer.getData() != null) {
                copy(new FileInputStream(outgoing()), getContentResolver().openOutputStream(answer.getData()));
            } else if (request == CHOOSE) {
                receive(answer);
            }
        } catch (IOException | ErrnoException | SecurityException error) {
            complain(error);
        }
    }

    /** Copies the files to "given", by name. Then the first goes to the inbox, which the game waits for. */
    private void receive(Intent answer) throws IOException, ErrnoException {
        File folder = new File(getFilesDir(), "given");
        folder.mkdirs();
        for (File old : folder.listFiles()) {
            old.delete();
        }
        ClipData several = answer.getClipData();
        int count = several == null ? 1 : several.getItemCount();
        File first = null;
        long total = 0;
        for (int index = 0; index < count && total < TOTAL_LIMIT; index++) {
            Uri document = several == null ? answer.getData() : several.getItemAt(index).getUri();
            if (document == null || (first != null && isImage(document))) {
                continue;
            }
            File file = new File(folder, nameOf(document));
            copy(getContentResolver().openInputStream(document), new FileOutputStream(file));
            total += file.length();
            first = first == null ? file : first;
        }
        if (first != null) {
            File partial = new File(getFilesDir(), "inbox.partial");
            copy(new FileInputStream(first), new FileOutputStream(partial));
            Os.rename(partial.getPath(), new File(getFilesDir(), "inbox").getPath());
        }
    }

    private boolean isImage(Uri document) {
        return String.valueOf(getContentResolver().getType(document)).startsWith("image/");
    }

    /** With no folder in it, whatever the other app says. */
    private String nameOf(Uri document) {
        String[] columns = {OpenableColumns.DISPLAY_NAME};
        try (Cursor row = getContentResolver().query(document, columns, null, null, null)) {
            String name = row != null && row.moveToFirst() ? row.getString(0) : document.getLastPathSegment();
            return String.valueOf(name).replace('/', '_');
        }
    }

    private File outgoing() {
        return new File(getFilesDir(), "outbox").listFiles()[0];
    }

    private static void copy(InputStream from, OutputStream to) throws IOException {
        try (InputStream in = from; OutputStream out = to) {
            byte[] buffer = new byte[1 << 16];
            int copied = 0;
            for (int count; copied < FILE_LIMIT && (count = in.read(buffer)) > 0; copied += count) {
                out.write(buffer, 0, count);
            }
        }
    }

    private void complain(final Exception error) {
        runOnUiThread(new Runnable() {
            @Override
            public void run() {
                Toast.makeText(GameActivity.this, error.getLocalizedMessage(), Toast.LENGTH_LONG).show();
            }
        });
    }
}
