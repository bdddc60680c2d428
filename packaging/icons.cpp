// Draws the application's icon in the forms that the systems want.
// Usage: freshet_icons SVG FOLDER
#include <QBuffer>
#include <QDataStream>
#include <QDir>
#include <QImage>
#include <QPainter>
#include <QSaveFile>
#include <QSvgRenderer>

#include <array>

namespace {

QByteArray png(QSvgRenderer& icon, int size)
{
    QImage image(size, size, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    icon.render(&painter);
    painter.end();
    QBuffer buffer;
    image.save(&buffer, "PNG");
    return buffer.data();
}

// A directory of images, then the images. Qt's own writer takes only one size.
QByteArray windowsIcon(QSvgRenderer& icon)
{
    constexpr std::array sizes{16, 24, 32, 48, 64, 256};
    constexpr int imagesStart = 6 + 16 * sizes.size();
    QByteArray directory;
    QByteArray images;
    QDataStream out(&directory, QIODevice::WriteOnly);
    out.setByteOrder(QDataStream::LittleEndian);
    out << quint16(0) << quint16(1) << quint16(sizes.size());
    for (const int size : sizes) {
        const QByteArray image = png(icon, size);
        // Width and height, where 0 is 256; no palette; one plane of 32 bits.
        out << quint8(size) << quint8(size) << quint16(0) << quint16(1) << quint16(32)
            << quint32(image.size()) << quint32(imagesStart + images.size());
        images += image;
    }
    return directory + images;
}

// Both the file and its images are chunks: a tag, a length that counts both, and the contents.
QByteArray chunk(const char* tag, const QByteArray& contents)
{
    QByteArray length;
    QDataStream(&length, QIODevice::WriteOnly) << quint32(8 + contents.size());
    return tag + length + contents;
}

QByteArray macIcon(QSvgRenderer& icon)
{
    return chunk("icns", chunk("ic11", png(icon, 32)) + chunk("ic12", png(icon, 64)) +
                             chunk("ic07", png(icon, 128)) + chunk("ic08", png(icon, 256)) +
                             chunk("ic09", png(icon, 512)) + chunk("ic10", png(icon, 1024)));
}

void save(const QString& path, const QByteArray& bytes)
{
    QSaveFile file(path);
    if (!QFileInfo(path).dir().mkpath(".") || !file.open(QIODevice::WriteOnly) ||
        file.write(bytes) < 0 || !file.commit())
        qFatal("cannot write %s", qPrintable(path));
}

} // namespace

int main(int argc, char** argv)
{
    QSvgRenderer icon(QFile::decodeName(argc == 3 ? argv[1] : ""));
    if (!icon.isValid())
        qFatal("usage: freshet_icons SVG FOLDER");
    const QDir folder(QFile::decodeName(argv[2]));
    for (const int size : {16, 24, 32, 48, 64, 128, 256})
        save(folder.filePath(QString("hicolor/%1x%1/apps/freshet.png").arg(size)), png(icon, size));
    save(folder.filePath("freshet.icns"), macIcon(icon));
    save(folder.filePath("freshet.ico"), windowsIcon(icon));
}
