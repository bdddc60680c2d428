// Whole files, named by a QString or a std::filesystem::path.
#pragma once

#include <QFile>

#include <stdexcept>

namespace freshet::test {

// Empty if it cannot be read.
template <class Path>
QByteArray contentsOf(const Path& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

// Gives the file's name, and raises if it cannot be written.
template <class Path>
QString writeFile(const Path& path, const QByteArray& bytes)
{
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush())
        throw std::runtime_error("cannot write " + file.fileName().toStdString());
    return file.fileName();
}

} // namespace freshet::test
