// The files of a stage, and a way to add some to an internal one.
#pragma once

#include "engine/monitor/loading.h"
#include "ui/data/object_tab.h"

namespace freshet::ui {

class FilesModel;

[[nodiscard]] bool isStage(const monitor::Object& object);

class FilesTab : public ObjectTab {
    Q_DECLARE_TR_FUNCTIONS(FilesTab)

public:
    explicit FilesTab(Workbench& bench);

protected:
    void startOver() override;
    [[nodiscard]] Work work(const monitor::Object& stage) override;
    [[nodiscard]] LiveLoader::Version version(const monitor::Object& stage) const override;

private:
    void chooseUploads();
    void upload(const monitor::Object& stage, const QStringList& paths, bool overwrite);
    void offerToReplace(const monitor::Object& stage, const QStringList& paths);
    void showContents(const monitor::StageContents& contents);

    Label* m_place;
    Label* m_count;
    Button* m_upload;
    Banner* m_notUploaded;
    FilesModel* m_model;
    Placeholder* m_placeholder;
    bool m_local = false;
    Stopwatch m_age;
};

} // namespace freshet::ui
