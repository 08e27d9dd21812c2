#pragma once

#include "core/analysis/spray/CurveReadings.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QListWidget;

namespace dryfire {

class Document;

/// Shows the ways in which a game might read a curve, each as a small wall, for the designer to choose from.
class ReadingDialog : public QDialog
{
    Q_OBJECT

public:
    /// `firing` gives the fire rate and the magazine to begin with.
    ReadingDialog(const Project &project, AssetId curve, const Weapon &firing, QWidget *parent);

    /// Adds a weapon that reads the curve as the designer chooses. Given a weapon, it changes that one instead.
    static void ask(Document &document, AssetId curve, const Weapon *existing, QWidget *parent);

private:
    void listReadings();

    Project m_project;
    AssetId m_curve;
    Weapon m_firing;
    QComboBox *m_partner;
    QListWidget *m_walls;
    QCheckBox *m_sharesChoice;
    std::vector<PlausibleReading> m_readings;
};

} // namespace dryfire
