import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.classic.spi.ThrowableProxyUtil;
import ch.qos.logback.core.AppenderBase;
import java.awt.Dialog;
import java.awt.Window;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import javax.swing.AbstractButton;
import javax.swing.Timer;
import javax.swing.text.JTextComponent;
import org.slf4j.LoggerFactory;

/** The engine has four ways to complain: its log, an exception, standard error and a modal dialog. */
final class Complaints {
  private static final Queue<String> heard = new ConcurrentLinkedQueue<>();
  private static final ByteArrayOutputStream stderr = new ByteArrayOutputStream();

  /** What to type into the next dialogs that ask for a value. Any other dialog is a complaint. */
  static final Queue<String> answers = new ConcurrentLinkedQueue<>();

  static void listen() {
    Logger root = (Logger) LoggerFactory.getLogger(Logger.ROOT_LOGGER_NAME);
    AppenderBase<ILoggingEvent> appender = new AppenderBase<>() {
      @Override
      protected void append(ILoggingEvent event) {
        if (event.getLevel().isGreaterOrEqual(Level.WARN)) {
          var cause = event.getThrowableProxy();
          heard.add("log: " + event.getFormattedMessage() + (cause == null ? "" : ThrowableProxyUtil.asString(cause)));
        }
      }
    };
    appender.setContext(root.getLoggerContext());
    appender.start();
    root.addAppender(appender);
    System.setErr(new PrintStream(stderr, true, StandardCharsets.UTF_8));
    Thread.setDefaultUncaughtExceptionHandler((thread, error) -> add(error));
    // A Swing timer still runs while a modal dialog blocks its caller.
    new Timer(100, tick -> closeDialogs()).start();
  }

  static void add(Throwable error) {
    StringWriter trace = new StringWriter();
    error.printStackTrace(new PrintWriter(trace));
    heard.add("exception: " + trace);
  }

  static List<String> take() {
    List<String> all = new ArrayList<>();
    while (!heard.isEmpty()) {
      all.add(heard.remove());
    }
    synchronized (stderr) {
      if (stderr.size() > 0) {
        all.add("stderr: " + stderr.toString(StandardCharsets.UTF_8));
        stderr.reset();
      }
    }
    return all;
  }

  private static void closeDialogs() {
    for (Window window : Window.getWindows()) {
      if (window instanceof Dialog dialog && dialog.isModal() && dialog.isShowing()) {
        if (answers.isEmpty()) {
          heard.add("dialog: " + dialog.getTitle() + ": " + Widgets.text(dialog));
          dialog.dispose();
        } else {
          Widgets.within(dialog, JTextComponent.class).get(0).setText(answers.remove());
          Widgets.within(dialog, AbstractButton.class).stream()
              .filter(button -> "OK".equalsIgnoreCase(button.getText())).findFirst().orElseThrow().doClick(0);
        }
      }
    }
  }
}
