import java.awt.Component;
import java.awt.Container;
import java.util.ArrayList;
import java.util.List;
import javax.swing.AbstractButton;
import javax.swing.JLabel;
import javax.swing.text.BadLocationException;
import javax.swing.text.JTextComponent;

/** Reads Swing windows as a player sees them. */
final class Widgets {
  static <T> List<T> within(Component root, Class<T> type) {
    List<T> found = new ArrayList<>();
    if (type.isInstance(root)) {
      found.add(type.cast(root));
    }
    if (root instanceof Container parent) {
      for (Component child : parent.getComponents()) {
        found.addAll(within(child, type));
      }
    }
    return found;
  }

  static String text(Component root) {
    StringBuilder text = new StringBuilder();
    for (JLabel label : within(root, JLabel.class)) {
      text.append(label.getText() == null ? "" : label.getText() + " ");
    }
    for (AbstractButton button : within(root, AbstractButton.class)) {
      text.append(button.getText() == null ? "" : button.getText() + " ");
    }
    for (JTextComponent field : within(root, JTextComponent.class)) {
      try {
        text.append(field.getDocument().getText(0, field.getDocument().getLength()));
      } catch (BadLocationException error) {
        throw new IllegalStateException(error);
      }
    }
    return text.toString();
  }
}
