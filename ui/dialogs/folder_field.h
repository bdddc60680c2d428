// The path of a folder that is new or empty, with a button to browse and what is wrong with it.
#pragma once

#include <QWidget>

class QLineEdit;

namespace freshet::ui {

class FolderField : public QWidget {
    Q_OBJECT

public:
    // A folder that it proposes is called `name`, with a number if that is taken.
    explicit FolderField(QString name);

    // Without a `parent`, among the user's documents.
    void proposeIn(const QString& parent = {});
    void setFolder(const QString& folder);
    [[nodiscard]] QString folder() const;
    [[nodiscard]] bool isUsable() const;

signals:
    void changed();

private:
    [[nodiscard]] QString objection() const;
    void browse();

    QString m_name;
    QLineEdit* m_path;
};

} // namespace freshet::ui
