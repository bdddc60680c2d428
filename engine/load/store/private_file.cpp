#include "engine/load/store/private_file.h"

#include "engine/base/error.h"
#include "engine/load/store/folder_store.h"

#include <QCryptographicHash>
#include <QFile>
#include <QRandomGenerator>
#include <QSaveFile>
#include <fmt/core.h>

namespace freshet::load {

namespace fs = std::filesystem;

fs::path privateFolder(const fs::path& workspace)
{
    return workspace / "secrets";
}

void writePrivateFile(const fs::path& workspace, const std::string& name, const std::string& text)
{
    const fs::path folder = privateFolder(workspace);
    std::error_code ignored; // Opening the file tells what is wrong.
    fs::create_directories(folder, ignored);
    fs::permissions(folder, fs::perms::owner_all, ignored);
    QSaveFile file(QString::fromStdString(pathText(folder / name)));
    if (!file.open(QIODevice::WriteOnly) ||
        !file.setPermissions(QFile::ReadOwner | QFile::WriteOwner) ||
        file.write(text.data(), std::ssize(text)) != std::ssize(text) || !file.commit()) {
        throw SqlError(ErrorCode::Storage, "cannot write in " + pathText(folder) + ": " +
                                               file.errorString().toStdString());
    }
}

std::optional<std::string> readPrivateFile(const fs::path& workspace, const std::string& name)
{
    QFile file(QString::fromStdString(pathText(privateFolder(workspace) / name)));
    if (!file.open(QIODevice::ReadOnly))
        return {};
    return file.readAll().toStdString();
}

std::string newSecret()
{
    std::string secret;
    for (int part = 0; part < 4; ++part)
        secret += fmt::format("{:016x}", QRandomGenerator::system()->generate64());
    return secret;
}

bool isSameSecret(const std::string& a, const std::string& b)
{
    const auto digest = [](const std::string& text) {
        return QCryptographicHash::hash(QByteArray::fromStdString(text),
                                        QCryptographicHash::Sha256);
    };
    return digest(a) == digest(b);
}

} // namespace freshet::load
