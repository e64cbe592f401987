use super::{DrawStyle, Mesh, Scene, Transform};

/// Rigid meshes on a tree of joints.
///
/// A pose has a [`Transform`] for each joint, measured from its parent.
pub struct Model<const JOINTS: usize>(pub [Joint; JOINTS]);

/// One moving part of a [`Model`].
#[derive(Clone, Copy)]
pub struct Joint {
    /// As an exported file shows it.
    pub name: &'static str,
    /// The index of an earlier joint.
    pub parent: Option<usize>,
    /// What it carries.
    pub mesh: Option<&'static Mesh>,
}

impl Joint {
    /// One that hangs from no other.
    pub const fn root(name: &'static str, mesh: Option<&'static Mesh>) -> Self {
        Self {
            name,
            parent: None,
            mesh,
        }
    }

    /// One that hangs from the joint with the index `parent`.
    pub const fn on(parent: usize, name: &'static str, mesh: Option<&'static Mesh>) -> Self {
        Self {
            name,
            parent: Some(parent),
            mesh,
        }
    }
}

impl Scene {
    /// Adds a model in a pose. Returns where each joint is in the world.
    pub fn pose<const JOINTS: usize>(
        &mut self,
        model: &Model<JOINTS>,
        mut pose: [Transform; JOINTS],
        transform: Transform,
        style: DrawStyle,
    ) -> [Transform; JOINTS] {
        for (index, joint) in model.0.iter().enumerate() {
            pose[index] = joint
                .parent
                .map_or(transform, |parent| pose[parent])
                .then(pose[index]);
            if let Some(mesh) = joint.mesh {
                self.add(mesh, pose[index], style);
            }
        }
        pose
    }
}
