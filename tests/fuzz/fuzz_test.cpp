// The short form of fuzzing, for any compiler: seeded changes to each target's seeds, and the
// inputs that once failed. FRESHET_SEED and FRESHET_FUZZ_INPUTS choose another run.
#include "tests/app/program.h"
#include "tests/fuzz/mutator.h"

#include <QDir>
#include <QTest>

using namespace freshet;

class FuzzTest : public QObject {
    Q_OBJECT

private slots:
    void isReadOrRefused_data()
    {
        QTest::addColumn<int>("index");
        for (int index = 0; index < std::ssize(fuzz::targets); ++index)
            QTest::newRow(fuzz::targets[index]->name.data()) << index;
    }

    void isReadOrRefused()
    {
        QFETCH(const int, index);
        const fuzz::Target& target = *fuzz::targets[index];
        fuzz::Inputs inputs;
        for (const QFileInfo& kept :
             QDir(QString("fuzz/found/") + target.name.data()).entryInfoList(QDir::Files)) {
            QFile file(kept.filePath());
            QVERIFY(file.open(QIODevice::ReadOnly));
            inputs.push_back(file.readAll().toStdString());
        }
        const fuzz::Inputs seeds = target.seeds();
        std::mt19937 random(tests::setting("FRESHET_SEED", 1));
        for (int left = tests::setting("FRESHET_FUZZ_INPUTS", 500); left > 0; --left) {
            std::string input = seeds[random() % seeds.size()];
            for (unsigned changes = random() % 4; changes > 0; --changes) {
                const std::string& donor = seeds[random() % seeds.size()];
                input = fuzz::mutated(input, donor, random);
            }
            inputs.push_back(input);
        }

        int read = 0;
        for (const std::string& input : inputs) {
            try {
                read += fuzz::attempt([&] { target.take(input); }) ? 1 : 0;
            } catch (const std::exception& finding) {
                QFAIL((finding.what() + ("\n" + input)).c_str());
            }
        }
        QVERIFY2(read > 0, "every input was refused, so the seeds no longer fit");
    }
};

QTEST_GUILESS_MAIN(FuzzTest)
#include "fuzz_test.moc"
